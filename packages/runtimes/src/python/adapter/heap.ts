// Starting Python takes seconds, and copying its memory back takes milliseconds. So the interpreter
// is recorded once the app is imported, and each task starts from that record.
import type { Engine, Interpreter } from './emscripten.ts';

/** Memory never shrinks, so a worker that has grown by this much is not kept. */
const MOST_GROWTH_BYTES = 256 * 2 ** 20;

function referencesOf(engine: Engine): unknown[] {
  const values: unknown[] = [];
  try {
    for (;;) values.push(engine.__hiwire_get(values.length));
  } catch {
    return values;
  }
}

export class HeapImage {
  readonly #interpreter: Interpreter;
  readonly #parts: [start: number, bytes: Uint8Array][];
  readonly #usedBytes: number;
  readonly #references: unknown[];
  readonly #slots: [unknown, number][];
  readonly #functions: number;
  /** The Python objects that JavaScript has been given since the image was made or restored. */
  readonly #proxies: object[] = [];

  /** No Python may be running. */
  constructor(interpreter: Interpreter) {
    const { engine, slots } = interpreter;
    this.#interpreter = interpreter;
    this.#usedBytes = engine._sbrk(0) >>> 0;
    const [stackEnd, stack] = [
      engine._emscripten_stack_get_end(),
      engine._emscripten_stack_get_current(),
    ];
    this.#parts = [
      [0, engine.HEAPU8.slice(0, stackEnd)],
      [stack, engine.HEAPU8.slice(stack, this.#usedBytes)],
    ];
    this.#references = referencesOf(engine);
    this.#slots = [...slots];
    this.#functions = engine.wasmTable.length;
    const create = engine.pyproxy_new;
    engine.pyproxy_new = (...args) => {
      const proxy = create(...args);
      this.#proxies.push(proxy);
      return proxy;
    };
  }

  /** A compiled module that a task has linked is known outside the memory, and cannot be undone. */
  get isRestorable(): boolean {
    const { engine } = this.#interpreter;
    const grownBytes = engine.HEAPU8.length - this.#usedBytes;
    return engine.wasmTable.length === this.#functions && grownBytes < MOST_GROWTH_BYTES;
  }

  /** No Python may be running. */
  restore(): void {
    const { engine, slots } = this.#interpreter;
    for (const proxy of this.#proxies.splice(0)) {
      engine.pyproxy_destroy(proxy, 'Its task has ended.', true);
    }
    // `numpy.empty` would otherwise show what the last task computed.
    engine.HEAPU8.fill(0, this.#usedBytes, engine._sbrk(0) >>> 0);
    for (const [start, bytes] of this.#parts) engine.HEAPU8.set(bytes, start);
    for (const [slot, value] of this.#references.entries()) engine.__hiwire_set(slot, value);
    slots.clear();
    for (const [value, slot] of this.#slots) slots.set(value, slot);
  }
}
