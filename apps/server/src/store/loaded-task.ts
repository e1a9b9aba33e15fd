import type { SizedFile, Task } from '@tabgrid/core';
import { RecordReader } from '../platform/database/records.ts';
import { tasks } from './schema/schema.ts';

export type LoadedTask = Omit<Task, 'files'> & {
  readonly inputBytes: number;
  /** The input itself, where it is so small that reading it apart would cost more. */
  readonly smallInput: string | null;
  readonly hasParents: boolean;
  readonly files: readonly SizedFile[] | null;
  readonly turn: number;
  rank: number;
  uncheckedBy: number | null;
};

export const taskReader = new RecordReader<LoadedTask>(
  tasks,
  ['input', 'name', 'parents', 'stage', 'critical'],
  {
    inputBytes: 'octet_length(input)',
    smallInput: 'case when octet_length(input) <= 256 then input end',
    hasParents: 'parents is not null',
    unchecked: 'unchecked_by is not null',
    attempts: 'null',
  },
);

export const keyOf = (bagId: number, index: number): string => `${bagId}/${index}`;

/** Whether the task's row is as it was submitted. The task is then in `offers` or in `queues`. */
export function isUntried({ state, stateSince }: Pick<Task, 'state' | 'stateSince'>): boolean {
  return stateSince === 0 && state === 'waiting';
}

export function inQueueOrder(a: LoadedTask, b: LoadedTask): number {
  return a.rank - b.rank || a.turn - b.turn;
}
