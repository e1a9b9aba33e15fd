import type { Report, SizedFile } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import { touchFiles, useFiles } from '../store/files/catalogue.ts';
import { uploads } from '../store/schema/schema.ts';
import type { WorkingSet } from '../store/working-set.ts';

const filesOf = (report: Report): SizedFile[] =>
  (report.outcome === 'result' && report.files) || [];

/** The result files that one transaction's reports name. Reports without any cost no query. */
export class Arrivals {
  readonly #set: WorkingSet;
  /** By attempt and hash. */
  readonly #sizes = new Map<string, number>();
  readonly #taken: string[] = [];
  readonly #hashesOfBags = new Map<number, string[]>();

  constructor(set: WorkingSet) {
    this.#set = set;
  }

  async preload(reports: readonly Report[]): Promise<void> {
    const ids = reports.filter((each) => filesOf(each).length > 0).map((each) => each.attemptId);
    if (ids.length === 0) return;
    const { tx, now } = this.#set;
    const rows = await tx
      .select()
      .from(uploads)
      .where(and(isAnyOf(uploads.attemptId, ids), eq(uploads.arrived, true)));
    const stored = await touchFiles(
      tx,
      rows.map((row) => row.hash),
      now,
    );
    for (const { attemptId, hash, sizeBytes } of rows) {
      if (stored.has(hash)) this.#sizes.set(`${attemptId} ${hash}`, sizeBytes);
    }
  }

  /** Whether this very attempt has uploaded every file that its report names. */
  cover(report: Report): boolean {
    return filesOf(report).every(
      ({ hash, sizeBytes }) => this.#sizes.get(`${report.attemptId} ${hash}`) === sizeBytes,
    );
  }

  /** The report is kept, and so its files become the bag's. */
  take(bagId: number, report: Report): void {
    if (filesOf(report).length === 0) return;
    const hashes = this.#hashesOfBags.get(bagId) ?? [];
    for (const { hash } of filesOf(report)) hashes.push(hash);
    this.#hashesOfBags.set(bagId, hashes);
    this.#taken.push(report.attemptId);
  }

  async save(): Promise<void> {
    if (this.#taken.length === 0) return;
    const { tx } = this.#set;
    for (const [bagId, hashes] of this.#hashesOfBags) await useFiles(tx, bagId, hashes);
    await tx.delete(uploads).where(isAnyOf(uploads.attemptId, this.#taken));
  }
}
