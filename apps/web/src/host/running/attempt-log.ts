import { overLimit } from '@tabgrid/core';

const encoder = new TextEncoder();

/** The longest start of `text` that is whole characters and fits in `bytes` of UTF-8. */
function clip(text: string, bytes: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}

/** What an attempt wrote to `console`: the start of it, when there is too much. */
export class AttemptLog {
  readonly #limitBytes: number;
  #text = '';
  #sizeBytes = 0;

  constructor(limitBytes: number) {
    this.#limitBytes = limitBytes;
  }

  get text(): string {
    return this.#text;
  }

  append(text: string): void {
    if (this.#sizeBytes > this.#limitBytes) return;
    const piece = text.slice(0, this.#limitBytes + 1);
    this.#text += piece;
    this.#sizeBytes += encoder.encode(piece).length;
    if (this.#sizeBytes <= this.#limitBytes) return;
    const note = `\n[${overLimit('The log', 'logBytes', this.#limitBytes)}]\n`;
    this.#text = clip(clip(this.#text, this.#limitBytes - note.length) + note, this.#limitBytes);
  }
}
