// When garbage is collected depends on the host. The language lets an engine never collect it.
import { define } from './replace.ts';

export function hideCollector(): void {
  define(globalThis, {
    WeakRef: class {
      readonly #target: object;

      constructor(target: object) {
        this.#target = target;
      }

      deref(): object {
        return this.#target;
      }
    },
    FinalizationRegistry: class {
      register(): void {}

      unregister(): boolean {
        return false;
      }
    },
  });
}
