// An image of Python's memory, with the handles that join it to JavaScript.
import { MemoryImage } from '../../common/adapter/emscripten/memory-image.ts';
import type { Interpreter, PythonEngine } from './emscripten.ts';

function referencesOf(engine: PythonEngine): unknown[] {
  const values: unknown[] = [];
  try {
    for (;;) values.push(engine.__hiwire_get(values.length));
  } catch {
    return values;
  }
}

export class HeapImage extends MemoryImage {
  readonly #interpreter: Interpreter;
  readonly #references: unknown[];
  readonly #slots: [unknown, number][];
  /** The Python objects that JavaScript has been given since the image was made or restored. */
  readonly #proxies: object[] = [];

  constructor(interpreter: Interpreter) {
    const { engine, slots } = interpreter;
    super(engine);
    this.#interpreter = interpreter;
    this.#references = referencesOf(engine);
    this.#slots = [...slots];
    const create = engine.pyproxy_new;
    engine.pyproxy_new = (...args) => {
      const proxy = create(...args);
      this.#proxies.push(proxy);
      return proxy;
    };
  }

  override restore(): void {
    const { engine, slots } = this.#interpreter;
    for (const proxy of this.#proxies.splice(0)) {
      engine.pyproxy_destroy(proxy, 'Its task has ended.', true);
    }
    super.restore();
    for (const [slot, value] of this.#references.entries()) engine.__hiwire_set(slot, value);
    slots.clear();
    for (const [value, slot] of this.#slots) slots.set(value, slot);
  }
}
