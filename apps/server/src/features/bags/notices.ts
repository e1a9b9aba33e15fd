import {
  type BagStatus,
  RUNTIME_NAMES,
  runtimeIdOf,
  untriedTasks,
  waitingTasks,
} from '@tabgrid/core';
import { and } from 'drizzle-orm';
import { fullBagNotice, isFull } from '../../dispatch/bag-bytes.ts';
import { conflictNotice } from '../../dispatch/verification/disagreement.ts';
import type { Backend } from '../../store/backend.ts';
import { taskIsChanged, tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { budgetNotice } from '../budgets/budget.ts';
import { lostFileNotice } from '../files/lost-notice.ts';
import { erringNotice } from './erring.ts';

type Notice = BagStatus['notices'][number];

const LISTED_ROWS = 20;

const NO_HOSTS: Notice = {
  kind: 'no-hosts',
  message: 'No host is connected. Share the volunteer link, or run "tabgrid host".',
};
const NEEDS_VOLUNTEER: Notice = {
  kind: 'needs-volunteer',
  message:
    'Results are waiting for another volunteer to check them. Share the volunteer link, or compute ' +
    'on a trusted host: your signed-in browser, or "tabgrid host" with your token.',
};

const NEEDS_TRUSTED: Notice = {
  kind: 'no-suitable-host',
  message:
    'No trusted host that can run this bag is connected. Compute in your signed-in browser, or run ' +
    '"tabgrid host" with your token.',
};

function noRuntime({ files }: BagRow): Notice {
  return {
    kind: 'no-suitable-host',
    message:
      `No host that is connected can run ${RUNTIME_NAMES[runtimeIdOf(files)]} tasks. Each one's ` +
      'page says why. Share the volunteer link, or run "tabgrid host".',
  };
}

function noSuitableHost(bag: BagRow): Notice {
  const { requires, unrepeatable, atHome } = bag;
  const { webgpu, memoryMib } = requires;
  if (unrepeatable) return NEEDS_TRUSTED;
  const needs = [
    webgpu && 'a graphics processor',
    memoryMib > 0 && `${memoryMib} MiB for each task`,
  ];
  // A bag that is kept at home has no use for the peers' hosts that may be here.
  if (!needs.some(Boolean)) return atHome ? NO_HOSTS : noRuntime(bag);
  return {
    kind: 'no-suitable-host',
    message:
      `No host that is connected lends ${needs.filter(Boolean).join(' and ')}. Volunteers choose ` +
      'what they lend on their page, and "tabgrid host" takes --webgpu and --memory.',
  };
}

async function recallNotice(
  { db }: Backend,
  { id, recalled, changed, isWorkflow }: BagRow,
): Promise<Notice> {
  const rows = await db
    .select({ index: tasks.index })
    .from(tasks)
    .where(and(tasksOf(id), taskIsChanged))
    .orderBy(tasks.index)
    .limit(LISTED_ROWS);
  const indexes = rows.map((row) => row.index).join(', ') + (changed > rows.length ? ', …' : '');
  const outcome =
    changed > 0 ? `Changed so far: ${changed} (index ${indexes}).` : 'None has changed so far.';
  return {
    kind: 'recalled',
    message: `A volunteer was caught giving a wrong result, so its unchecked results were recalled to run again: ${recalled}${isWorkflow ? ', and so were the tasks after them' : ''}. ${outcome}`,
  };
}

export async function noticesOf(
  backend: Backend,
  bag: BagRow,
  hosts: { present: number; suitable: number; needsVolunteer: boolean },
): Promise<Notice[]> {
  const notices = bag.recalled > 0 ? [await recallNotice(backend, bag)] : [];
  notices.push(...conflictNotice(bag));
  if (bag.state === 'paused' && isFull(bag, backend.limits))
    notices.unshift(fullBagNotice(bag, backend.limits));
  notices.unshift(...(await lostFileNotice(backend.db, bag)));
  if (bag.state !== 'running') return notices;
  if (waitingTasks(bag) > untriedTasks(bag))
    notices.push(...(await erringNotice(backend.db, bag.id)));
  if (hosts.present === 0) return [NO_HOSTS, ...notices];
  if (hosts.suitable === 0) return [noSuitableHost(bag), ...notices];
  const budget = await budgetNotice(backend, bag);
  if (budget) notices.unshift(budget);
  if (budget?.kind === 'needs-budget') return notices;
  return hosts.needsVolunteer ? [NEEDS_VOLUNTEER, ...notices] : notices;
}
