import type { Job } from '@tabgrid/engine';
import type { Query } from 'drizzle-orm';
import type { Db } from '../platform/database/database.ts';
import { runPrepared } from '../platform/database/driver.ts';
import { appendJobs, readJobs, removeJobs } from './sql/jobs.ts';

/** The jobs that one transaction has read, added and removed. */
export class JobWrites {
  readonly #places = new Map<Job, { bagId: number; place: number }>();
  readonly #added: { bagId: number; behind: number; job: Job }[] = [];
  readonly #removed: { bagId: number; place: number }[] = [];

  get hasAdded(): boolean {
    return this.#added.length > 0;
  }

  async load(tx: Db, bagId: number, limit: number): Promise<Job[]> {
    const rows = await runPrepared<{ place: number; job: string }>(tx, readJobs(bagId, limit));
    return rows.map(({ place, job: text }) => {
      const job: Job = JSON.parse(text);
      this.#places.set(job, { bagId, place });
      return job;
    });
  }

  add(bagId: number, job: Job): void {
    this.#added.push({ bagId, behind: this.#added.length + 1, job });
  }

  remove(job: Job): void {
    const place = this.#places.get(job);
    if (place) this.#removed.push(place);
  }

  saving(): (Query | undefined)[] {
    return [removeJobs(this.#removed), appendJobs(this.#added)];
  }
}
