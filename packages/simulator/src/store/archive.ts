import { type Bag, lineageOf, type Owner, type Task } from '@tabgrid/core';
import { RIGHT } from '../conduct.ts';

/** Sums over tasks that can no longer change, so that a large run need not keep their records. */
export class Archive {
  attempts = 0;
  wrong = 0;
  #tasks = 0;
  #changed = 0;
  #spentNanos = 0;
  readonly #credit = new Map<number, number>();

  add(task: Task): void {
    const { attempts, decidedBy, revision } = task;
    this.#tasks += 1;
    this.#changed += Number(revision === 'changed');
    this.attempts += attempts.length;
    for (const attempt of attempts) {
      this.wrong += Number(attempt.id === decidedBy && attempt.answer !== RIGHT);
      this.#spentNanos += attempt.bill?.spentNanos ?? 0;
    }
    this.addCredit(task);
  }

  addCredit({ attempts }: Task): void {
    for (const attempt of attempts) {
      if (attempt.credit === 0) continue;
      const lineage = lineageOf(attempt);
      for (const id of lineage) {
        this.#credit.set(id, (this.#credit.get(id) ?? 0) + attempt.credit / lineage.length);
      }
    }
  }

  /** The bag without the archived tasks. Its other tasks must add up to these counts. */
  restOfBag(bag: Bag): Bag {
    return {
      ...bag,
      total: bag.total - this.#tasks,
      tried: bag.tried - this.#tasks,
      done: bag.done - this.#tasks,
      changed: bag.changed - this.#changed,
      spentNanos: bag.spentNanos - this.#spentNanos,
    };
  }

  restOfOwner(owner: Owner): Owner {
    return { ...owner, credit: owner.credit - (this.#credit.get(owner.id) ?? 0) };
  }
}
