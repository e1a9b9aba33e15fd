import pTimeout from 'p-timeout';
import { problemOf } from '../view.ts';

const PATIENCE_MS = 30_000;

/** `found`: there was an identity for the server to forget. */
export type Erased = { type: 'erased'; problem?: string; found?: boolean };
export type ErasureMessage = { type: 'erase' } | Erased;

/** "Delete my data". Any tab asks, and the leader, which alone writes the identity, does it. */
export class Erasure {
  readonly #tell: (message: ErasureMessage) => void;
  #asked?: (answer: Omit<Erased, 'type'>) => void;
  #underWay = false;

  /** `tell` reaches every tab, this one too. */
  constructor(tell: (message: ErasureMessage) => void) {
    this.#tell = tell;
  }

  get asked(): boolean {
    return this.#asked !== undefined;
  }

  async ask(): Promise<boolean> {
    const answer = new Promise<Omit<Erased, 'type'>>((resolve) => {
      this.#asked = resolve;
    });
    this.#tell({ type: 'erase' });
    const fallback = (): Omit<Erased, 'type'> => ({
      problem: 'Another tab of this site does not answer. Close it.',
    });
    const { problem, found = false } = await pTimeout(answer, {
      milliseconds: PATIENCE_MS,
      fallback,
    });
    this.#asked = undefined;
    if (problem !== undefined) throw new Error(problem);
    return found;
  }

  answered(answer: Erased): void {
    this.#asked?.(answer);
  }

  async carryOut(erase: () => Promise<boolean>): Promise<void> {
    if (this.#underWay) return;
    this.#underWay = true;
    const answer = await erase().then(
      (found) => ({ found }),
      (error) => ({ problem: problemOf(error) }),
    );
    this.#underWay = false;
    this.#tell({ type: 'erased', ...answer });
  }
}
