import pTimeout from 'p-timeout';
import { problemOf } from '../view.ts';

const PATIENCE_MS = 30_000;

export type ErasureMessage = { type: 'erase' } | { type: 'erased'; problem?: string };

/** "Delete my data". Any tab asks, and the leader, which alone writes the identity, does it. */
export class Erasure {
  readonly #tell: (message: ErasureMessage) => void;
  #asked?: (problem: string | undefined) => void;
  #underWay = false;

  /** `tell` reaches every tab, this one too. */
  constructor(tell: (message: ErasureMessage) => void) {
    this.#tell = tell;
  }

  get asked(): boolean {
    return this.#asked !== undefined;
  }

  async ask(): Promise<void> {
    const answer = new Promise<string | undefined>((resolve) => {
      this.#asked = resolve;
    });
    this.#tell({ type: 'erase' });
    const fallback = (): string => 'Another tab of this site does not answer. Close it.';
    const problem = await pTimeout(answer, { milliseconds: PATIENCE_MS, fallback });
    this.#asked = undefined;
    if (problem !== undefined) throw new Error(problem);
  }

  answered(problem: string | undefined): void {
    this.#asked?.(problem);
  }

  async carryOut(erase: () => Promise<void>): Promise<void> {
    if (this.#underWay) return;
    this.#underWay = true;
    const problem = await erase().then(() => undefined, problemOf);
    this.#underWay = false;
    this.#tell({ type: 'erased', problem });
  }
}
