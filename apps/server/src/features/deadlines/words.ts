// What the scientist is told about a deadline.
import prettyMs from 'pretty-ms';

export interface Facts {
  leftMs: number;
  neededMs: number;
  /** The bag whose times stand in for this one's. */
  precedent?: number;
  hasRivals: boolean;
}

const LISTED_ROWS = 20;
const MORE_HOSTS = 'More hosts would help: share the volunteer link.';

const span = (ms: number): string =>
  prettyMs(Math.abs(ms), { unitCount: 2, secondsDecimalDigits: Math.abs(ms) < 10_000 ? 1 : 0 });
const tasks = (count: number): string => `${count} ${count === 1 ? 'task' : 'tasks'}`;

function verdict({ leftMs, precedent }: Facts, looks: string): string {
  const basis = precedent === undefined ? '' : `, going by the times of bag ${precedent}`;
  return `The deadline, in ${span(leftMs)}, ${looks}${basis}:`;
}

export const noHosts = (leftMs: number): string =>
  `The deadline, in ${span(leftMs)}, cannot be met until a host comes.`;

export const noVoters = (leftMs: number): string =>
  `The deadline, in ${span(leftMs)}, cannot be met until another volunteer comes to check results.`;

export const leftToReferee = (leftMs: number): string =>
  `The deadline, in ${span(leftMs)}, depends on the server's referee, which has all that is left.`;

export const unjudged = (leftMs: number): string =>
  `The deadline, in ${span(leftMs)}, cannot be judged, since the time that the bag needs is unknown.`;

export const outOfMoney = (leftMs: number): string =>
  `The deadline, in ${span(leftMs)}, does not look feasible: the budget does not pay for the ` +
  'work that is left. Raise the budget.';

export const untimedRivals = (leftMs: number, soonestMs: number): string =>
  `The deadline, in ${span(leftMs)}, depends on other bags that have timed no task yet. Without ` +
  `them the hosts present need about ${span(soonestMs)}.`;

export const paused = (leftMs: number): string =>
  `The bag is paused, and its deadline is in ${span(leftMs)}.`;

export const untimed = (leftMs: number, mostMs: number): string =>
  `The deadline, in ${span(leftMs)}, is feasible on the hosts present if a task takes under ` +
  `${span(mostMs)} on a typical laptop core. None has been timed yet.`;

export const admitted = (facts: Facts): string =>
  `${verdict(facts, 'looks feasible')} every task has a backup, in case its host leaves.`;

export const unprotected = (facts: Facts, count: number): string =>
  `${verdict(facts, 'holds only if the hosts stay')} no other volunteer can back up ` +
  `${tasks(count)}. ${MORE_HOSTS}`;

export function lateTasks(facts: Facts, late: readonly number[]): string {
  const indexes = late.slice(0, LISTED_ROWS).join(', ') + (late.length > LISTED_ROWS ? ', …' : '');
  return (
    `${verdict(facts, 'does not look feasible')} ${tasks(late.length)} cannot end in time on the ` +
    `hosts present (index ${indexes}), and will run late. More or faster hosts would help.`
  );
}

const needs = ({ neededMs, hasRivals }: Facts): string =>
  `the hosts present need about ${span(neededMs)}${hasRivals ? ', beside other bags' : ''}`;

export const tooLittleMoney = (facts: Facts, unlimitedMs: number): string =>
  `${verdict(facts, 'does not look feasible')} within the budget, ${needs(facts)}. Raise the ` +
  `budget, and they need about ${span(unlimitedMs)}.`;

export const roomToSpare = (facts: Facts): string =>
  `${verdict(facts, 'looks feasible')} ${needs(facts)}, and any one of them may leave.`;

export const noRoomToSpare = (facts: Facts): string =>
  `${verdict(facts, 'holds only if the hosts stay')} ${needs(facts)}. ${MORE_HOSTS}`;

export const tooMuchWork = (facts: Facts): string =>
  `${verdict(facts, 'does not look feasible')} ${needs(facts)}. ${MORE_HOSTS}`;

export const passed = (leftMs: number): string =>
  `The deadline passed ${span(leftMs)} ago. The bag carries on until it is done or cancelled.`;

export function ended(leftMs: number, failed: number): string {
  const when = `The bag ended ${span(leftMs)} ${leftMs < 0 ? 'after' : 'before'} its deadline`;
  return failed > 0 ? `${when}, with no result for ${tasks(failed)} that failed.` : `${when}.`;
}
