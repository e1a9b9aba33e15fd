import { type CommandSettings, checkStdout } from '../command.ts';
import { Stderr } from '../stderr.ts';

/** An interpreter's standard streams. Both outputs go to the log, except while a script runs. */
export class Streams {
  #log = new Stderr();
  #stdin: Uint8Array = new Uint8Array();
  #kept?: { settings: CommandSettings; chunks: Uint8Array[]; sizeBytes: number };
  /** Set once a script has printed more than it may. */
  fault?: Error;

  /** The last that went to the log. */
  get tail(): string {
    return this.#log.tail;
  }

  get printed(): Uint8Array {
    const { chunks = [], sizeBytes = 0 } = this.#kept ?? {};
    const bytes = new Uint8Array(sizeBytes);
    let at = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }

  beginScript(settings: CommandSettings, stdin: Uint8Array): void {
    this.#log = new Stderr();
    this.#stdin = stdin;
    this.#kept = { settings, chunks: [], sizeBytes: 0 };
    this.fault = undefined;
  }

  /** Writes a line that has not been ended. */
  readonly flush = (): void => this.#log.flush();

  readonly read = (into: Uint8Array): number => {
    const part = this.#stdin.subarray(0, into.length);
    into.set(part);
    this.#stdin = this.#stdin.subarray(part.length);
    return part.length;
  };

  readonly writeStderr = (bytes: Uint8Array): number => {
    this.#log.write(bytes);
    return bytes.length;
  };

  /** Past the limit it takes nothing more, which the interpreter sees as a failed write. */
  readonly writeStdout = (bytes: Uint8Array): number => {
    const kept = this.#kept;
    if (!kept) return this.writeStderr(bytes);
    try {
      checkStdout(kept.settings, kept.sizeBytes + bytes.length);
    } catch (error) {
      this.fault = error as Error;
      throw error;
    }
    kept.chunks.push(bytes.slice());
    kept.sizeBytes += bytes.length;
    return bytes.length;
  };
}
