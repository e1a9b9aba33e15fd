import { faultOfResultFiles, type ResultFileLimits } from '@tabgrid/core';
import type { SavedFile } from '../messages.ts';
import { withPlainNaNs } from './plain-nans.ts';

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
    const isFloats = content instanceof Float64Array || content instanceof Float32Array;
    const given = isFloats ? withPlainNaNs(content) : content;
    const view =
      typeof given === 'string'
        ? new TextEncoder().encode(given)
        : new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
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
