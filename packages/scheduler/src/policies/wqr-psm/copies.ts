// A copy starts from a checkpoint and the attempt that it overtakes stops, so most copies are moves.
import { type Claim, type Host, type Ledger, openingFor, type Race, racesOf } from '@tabgrid/core';
import { min, sort } from 'd3-array';
import { expectedMs } from '../../estimates.ts';
import type { Copy, Situation } from '../../policy.ts';
import { endsInMs, idleBestFirst, riskMs } from './prospects.ts';

/** A copy must promise to end within this share of the time that its race still needs. */
const COPY_GAIN = 0.95;

/**
 * Matches the best idle cores to the races that will end last. A matched host that is not asking
 * now gets its copy when it next asks.
 */
export function* copyLatest(
  races: readonly Race[],
  asking: readonly Host[],
  at: Situation,
): Generator<Copy> {
  const { ledger, bag, crowd } = at;
  const idle = idleBestFirst(at);
  const open = races
    .filter((race) => race.attempts.length < ledger.rules.maxCopies)
    .map((race) => ({
      race,
      endMs: min(race.attempts, (each) => endsInMs(ledger, race.task, each)) ?? 0,
    }));

  for (const { race, endMs } of sort(open, (each) => -each.endMs)) {
    for (const [i, host] of idle.entries()) {
      const opening = openingFor(ledger, race.task, host, crowd, race.ballot);
      if (!opening) continue;
      const copyMs =
        expectedMs(bag, race.task, host, opening.start) + riskMs(ledger, race.task, host);
      if (copyMs + ledger.rules.heartbeatMs < COPY_GAIN * endMs) {
        idle.splice(i, 1);
        if (asking.includes(host)) yield { race, host };
      }
      break;
    }
  }
}

/**
 * Whether a copy has saved a later checkpoint and will end sooner, which makes this attempt
 * useless.
 */
export function isOvertaken({ task, attempt }: Claim, ledger: Ledger): boolean {
  if (task.attempts.length === 1) return false;
  const race = racesOf(task).find(({ ballot }) => ballot === attempt.ballot);
  return (race?.attempts ?? []).some(
    (rival) =>
      rival.checkpoint?.id !== rival.start?.id &&
      (rival.checkpoint?.step ?? 0) > Math.max(attempt.step, attempt.start?.step ?? 0) &&
      endsInMs(ledger, task, rival) < endsInMs(ledger, task, attempt),
  );
}
