/** A progress bar never ends its line. */
const LONGEST_LINE = 4096;
const TAIL_LENGTH = 1000;

/** Sends stderr to the attempt's log, a line at a time. */
export class Stderr {
  readonly #decoder = new TextDecoder();
  #line = '';
  /** The last that was written, which usually says why a program failed. */
  tail = '';

  flush(): void {
    if (this.#line) console.log(this.#line);
    this.#line = '';
  }

  write(bytes: Uint8Array): void {
    const text = this.#decoder.decode(bytes, { stream: true });
    this.tail = (this.tail + text).slice(-TAIL_LENGTH);
    const lines = (this.#line + text).split('\n');
    this.#line = lines.pop() ?? '';
    for (const line of lines) console.log(line);
    if (this.#line.length > LONGEST_LINE) this.flush();
  }
}
