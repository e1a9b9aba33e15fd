import { RUNTIME_NAMES, runtimeIdOf, suits } from '@tabgrid/core';
import { fullBagNotice, isFull } from '../../dispatch/bag-bytes.ts';
import { conflictNotice } from '../../dispatch/verification/disagreement.ts';
import type { Backend } from '../../store/backend.ts';
import type { BagRow } from '../../store/working-set.ts';
import { budgetNotice } from '../budgets/budget.ts';
import type { Refereeing } from './referee-notice.ts';
import { segmentNotice } from './segment-notice.ts';
import type { Notice, Survey } from './survey.ts';
import { needsVolunteer } from './votes.ts';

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

function noHitNotice({ state, hit, recipe: { until } }: BagRow): Notice | undefined {
  if (until === undefined || state !== 'done' || hit !== null) return undefined;
  return {
    kind: 'no-hit',
    message: `The search for ${until} reached its last row without stopping at a hit.`,
  };
}

export function noticesOf(
  backend: Backend,
  bag: BagRow,
  survey: Survey,
  referee: Refereeing,
): Notice[] {
  const { limits } = backend;
  const sample = survey.samples.get(bag.id);
  const notices = [
    referee.notice,
    survey.lostFiles.get(bag.id),
    bag.state === 'paused' && isFull(bag, limits) ? fullBagNotice(bag, limits) : undefined,
    survey.recalls.get(bag.id),
    segmentNotice(bag),
    noHitNotice(bag),
    ...conflictNotice(bag),
    survey.errors.get(bag.id),
  ].filter((notice) => notice !== undefined);
  if (bag.state !== 'running' || referee.strandsReduce) return notices;
  const suitable = survey.census.filter((kind) => suits(kind, bag));
  if (referee.hasAllTheRest && suitable.length === 0) return notices;
  if (survey.census.length === 0) return [NO_HOSTS, ...notices];
  if (suitable.length === 0) return [noSuitableHost(bag), ...notices];
  const hasFreeHost = suitable.some(({ price }) => price === 0);
  const budget = sample && budgetNotice(bag, sample, hasFreeHost, survey.prognoses.get(bag.id));
  if (budget) notices.unshift(budget);
  if (budget?.kind === 'needs-budget') return notices;
  return needsVolunteer(bag, sample) && !referee.isOnHand ? [NEEDS_VOLUNTEER, ...notices] : notices;
}
