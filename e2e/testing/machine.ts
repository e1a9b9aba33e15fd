import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Faults {
  /** No file can grow past this. */
  largestFileBytes?: number;
  clockOffsetMs?: number;
}

const PRELOAD = fileURLToPath(new URL('machine-faults.cjs', import.meta.url));

/** The disk and the clock of the commands that are given `env`. It needs no privilege. */
export class Machine {
  readonly env: Record<string, string>;
  readonly #path: string;
  readonly #faults: Faults = {};

  constructor(folder: string) {
    this.#path = join(folder, 'faults.json');
    const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(PRELOAD)}`;
    this.env = { NODE_OPTIONS, TABGRID_TEST_FAULTS: this.#path };
    this.#set({});
  }

  /** `largestFileBytes` leaves room for small files to grow. */
  fillDisk(largestFileBytes = 0) {
    this.#set({ largestFileBytes });
  }

  makeRoom() {
    this.#set({ largestFileBytes: undefined });
  }

  stepClock(byMs: number) {
    this.#set({ clockOffsetMs: (this.#faults.clockOffsetMs ?? 0) + byMs });
  }

  #set(change: Faults) {
    writeFileSync(`${this.#path}.new`, JSON.stringify(Object.assign(this.#faults, change)));
    renameSync(`${this.#path}.new`, this.#path);
  }
}
