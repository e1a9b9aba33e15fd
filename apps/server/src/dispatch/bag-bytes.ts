// What hosts have returned for a bag. A bag that outgrows its limit is paused, which loses nothing.
import {
  actOnBag,
  type BagStatus,
  haltTask,
  type Limits,
  overLimit,
  type Report,
} from '@tabgrid/core';
import { sum } from 'd3-array';
import { tasksOf } from '../store/conditions.ts';
import type { BagRow, WorkingSet } from '../store/working-set.ts';

function sizeOf(report: Report): number {
  if (report.outcome === 'released') return 0;
  const logBytes = Buffer.byteLength(report.log ?? '');
  if (report.outcome === 'error') return logBytes + Buffer.byteLength(JSON.stringify(report.error));
  const fileBytes = sum(report.files ?? [], (file) => file.sizeBytes);
  return logBytes + Buffer.byteLength(report.output) + fileBytes;
}

export function isFull(bag: BagRow, limits: Limits): boolean {
  return bag.returnedBytes > limits.bagResultBytes;
}

export function fullBagNotice(
  bag: BagRow,
  { bagResultBytes }: Limits,
): BagStatus['notices'][number] {
  const fault = overLimit(
    'The size of the outputs, files and logs',
    'bagResultBytes',
    bagResultBytes,
  );
  const remedy = `Start the server with a higher --limit, and then resume bag ${bag.id}.`;
  return { kind: 'full', message: `${fault}, so the bag is paused. ${remedy}` };
}

/** Counts the reports that one step keeps. */
export class BagBytes {
  readonly #set: WorkingSet;
  readonly #limits: Limits;
  readonly #grown = new Set<BagRow>();

  constructor(set: WorkingSet, limits: Limits) {
    this.#set = set;
    this.#limits = limits;
  }

  add(bagId: number, report: Report): void {
    const bag = this.#set.bag(bagId);
    bag.returnedBytes += sizeOf(report);
    this.#grown.add(bag);
  }

  async pauseFullBags(): Promise<void> {
    const set = this.#set;
    for (const bag of this.#grown) {
      if (bag.state !== 'running' || !isFull(bag, this.#limits)) continue;
      actOnBag(set, bag, 'pause');
      const running = await set.loadTasks({ where: tasksOf(bag.id, 'running') });
      for (const task of running) haltTask(set, task);
    }
  }
}
