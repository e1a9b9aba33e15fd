import { v7 as uuidv7 } from 'uuid';

const msecsOf = (id: string): number => Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16);

/**
 * The ids of one transaction. Each sorts after every id that it has seen, even if this process's
 * clock is behind the one that made those.
 */
export class OrderedIds {
  #last = '';
  /** Set while the ids run ahead of the clock. */
  #ahead?: { msecs: number; seq: number };

  follow(id: string): void {
    if (id <= this.#last) return;
    this.#last = id;
    this.#ahead = undefined;
  }

  next(): string {
    let id = uuidv7();
    if (id <= this.#last) {
      this.#ahead ??= { msecs: msecsOf(this.#last) + 1, seq: 0 };
      this.#ahead.seq += 1;
      id = uuidv7(this.#ahead);
    } else this.#ahead = undefined;
    this.#last = id;
    return id;
  }
}
