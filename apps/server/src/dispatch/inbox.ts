// Where the contents of one transaction's reports go.
import type { Limits } from '@tabgrid/core';
import { setsField } from '@tabgrid/core';
import type { Admission, Delivery, Inbox } from '@tabgrid/engine';
import type { reports } from '../store/schema/schema.ts';
import { insertReports } from '../store/sql/reports.ts';
import type { Transaction } from '../store/transaction.ts';
import type { BagRow } from '../store/working-set.ts';
import { Arrivals } from './arrivals.ts';
import { isFull, returnedBytesOf } from './bag-bytes.ts';
import { Answers } from './verification/answers.ts';
import type { Findings, Question } from './verification/findings.ts';

export class SyncInbox implements Inbox {
  readonly #store: Transaction;
  readonly #limits: Limits;
  readonly #answers: Answers;
  readonly #arrivals: Arrivals;
  readonly #kept: (typeof reports.$inferInsert)[] = [];
  readonly #grown = new Set<BagRow>();

  constructor(
    store: Transaction,
    limits: Limits,
    calls: readonly { hostId: number; findings?: Findings }[],
  ) {
    this.#store = store;
    this.#limits = limits;
    this.#answers = new Answers(store, new Map(calls.map((call) => [call.hostId, call.findings])));
    this.#arrivals = new Arrivals(store);
  }

  async prepare(deliveries: readonly Delivery[]): Promise<void> {
    await this.#answers.preload(deliveries.map(({ claim }) => claim));
    await this.#arrivals.preload(deliveries.map(({ report }) => report));
  }

  admit({ claim, report }: Delivery): Admission {
    // Files can go missing through no fault of the task, as when a backup is restored.
    if (!this.#arrivals.cover(report)) return { as: 'unusable' };
    if (report.outcome === 'error') return { as: 'error' };
    const admission = this.#answers.admit(claim, report);
    const { until } = this.#store.bag(claim.task.bagId).recipe;
    if (admission.as === 'result' && until) claim.attempt.isHit = setsField(report.output, until);
    return admission;
  }

  keep({ claim, report }: Delivery): void {
    const bag = this.#store.bag(claim.task.bagId);
    bag.returnedBytes += returnedBytesOf(report);
    this.#grown.add(bag);
    this.#arrivals.take(bag.id, report);
    this.#kept.push(report.outcome === 'error' ? report : this.#answers.keep(claim, report));
  }

  async close(): Promise<number[]> {
    this.#store.writes.send(insertReports(this.#kept));
    await this.#arrivals.save();
    return [...this.#grown].filter((bag) => isFull(bag, this.#limits)).map(({ id }) => id);
  }

  questionsFor(hostId: number): Question[] {
    return this.#answers.questions.filter(({ attempt }) => attempt.hostId === hostId);
  }
}
