// Starting an interpreter takes seconds, and copying its memory back takes milliseconds. So it is
// recorded once the app is loaded, and each task starts from that record.
import type { Engine } from './engine.ts';

/** Memory never shrinks, so a worker that has grown by this much is not kept. */
const MOST_GROWTH_BYTES = 256 * 2 ** 20;

export class MemoryImage {
  readonly #engine: Engine;
  readonly #parts: [start: number, bytes: Uint8Array][];
  readonly #usedBytes: number;
  readonly #stack: number;
  readonly #functions: number;

  /** None of the interpreter's code may be running. */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.#usedBytes = engine._sbrk(0) >>> 0;
    this.#stack = engine._emscripten_stack_get_current();
    this.#parts = [
      [0, engine.HEAPU8.slice(0, engine._emscripten_stack_get_end())],
      [this.#stack, engine.HEAPU8.slice(this.#stack, this.#usedBytes)],
    ];
    this.#functions = engine.wasmTable.length;
  }

  /** A compiled module that a task has linked is known outside the memory, and cannot be undone. */
  get isRestorable(): boolean {
    const { HEAPU8, wasmTable } = this.#engine;
    const grownBytes = HEAPU8.length - this.#usedBytes;
    return wasmTable.length === this.#functions && grownBytes < MOST_GROWTH_BYTES;
  }

  /** None of the interpreter's code may be running. */
  restore(): void {
    const engine = this.#engine;
    // `numpy.empty` would otherwise show what the last task computed.
    engine.HEAPU8.fill(0, this.#usedBytes, engine._sbrk(0) >>> 0);
    for (const [start, bytes] of this.#parts) engine.HEAPU8.set(bytes, start);
    // A program that has exited never returned from its calls.
    engine.__emscripten_stack_restore(this.#stack);
  }
}
