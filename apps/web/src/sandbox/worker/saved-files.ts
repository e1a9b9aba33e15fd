import { faultOfResultFiles, type ResultFileLimits } from '@tabgrid/core';
import type { SavedFile } from '../messages.ts';

/** What a task has given to `task.saveFile`. It stays in the worker until the task returns. */
export class SavedFiles {
  readonly #limits: ResultFileLimits;
  #all: SavedFile[] = [];

  constructor(limits: ResultFileLimits) {
    this.#limits = limits;
  }

  get all(): SavedFile[] {
    return this.#all;
  }

  /** Takes a copy, and replaces any file of the same name. */
  save(name: unknown, content: unknown): void {
    if (typeof name !== 'string' || !(typeof content === 'string' || ArrayBuffer.isView(content))) {
      throw new TypeError('task.saveFile takes a name, and then a Uint8Array or a string.');
    }
    const view =
      typeof content === 'string'
        ? new TextEncoder().encode(content)
        : new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
    const others = this.#all.filter((file) => file.name !== name);
    const sizes = [...others, { name, bytes: view }].map((file) => ({
      name: file.name,
      sizeBytes: file.bytes.length,
    }));
    const fault = faultOfResultFiles(sizes, this.#limits);
    if (fault) throw new Error(`${fault}.`);
    this.#all = [...others, { name, bytes: view.slice() }];
  }
}
