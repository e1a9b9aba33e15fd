// The tasks that a job asks for.
import { isFinal, type Owner, resultsOf, type Task } from '@tabgrid/core';
import type { Selection, Test } from '@tabgrid/engine';
import type { Queues } from './queues.ts';

function passes(task: Task, test: Test): boolean {
  switch (test.is) {
    case 'tried':
      return !isFinal(task) && task.attempts.some(({ ownerId }) => ownerId === test.owner.id);
    case 'blamed':
      return task.attempts.some(({ verdict }) => verdict === 'wrong' || verdict === 'outvoted');
    case 'compared':
      return task.state === 'done' && resultsOf(task).length > 1;
    case 'failed':
      return task.state === 'failed' && task.failedParents === 0;
    case 'saved':
      return task.attempts.some((each) => each.resumedAt > 0 || each.course || each.checkpoint);
    case 'begun':
      return task.state !== 'done' && task.state !== 'blocked' && task.stateSince > 0;
    case 'open':
      return task.state === 'waiting' || task.state === 'running';
  }
}

function restsOn(task: Task, owner: Owner, until: number): boolean {
  return task.attempts.some(
    ({ backing, ownerId, leasedAt }) =>
      backing === 'live' && ownerId === owner.id && leasedAt <= until,
  );
}

function* candidates(queues: Queues, selection: Selection): Generator<Task> {
  switch (selection.which) {
    case 'backed':
      for (const task of queues.tasks) {
        if (task && restsOn(task, selection.owner, selection.until)) yield task;
      }
      return;
    case 'running':
      yield* queues.running;
      return;
    case 'listed': {
      const indexes = new Set(selection.indexes);
      for (const index of indexes) {
        const task = queues.taskAt(index) as Task;
        yield task;
        if (selection.descendants)
          for (const child of task.node?.children ?? []) indexes.add(child);
      }
      return;
    }
    case 'range':
      for (let at = selection.from; at < Math.min(selection.to, queues.tasks.length); at++) {
        const task = queues.taskAt(at);
        if (task && passes(task, selection.test)) yield task;
      }
  }
}

export function pageOf(queues: Queues, selection: Selection, limit: number): Task[] {
  const page: Task[] = [];
  for (const task of candidates(queues, selection)) if (page.push(task) >= limit) break;
  return page;
}
