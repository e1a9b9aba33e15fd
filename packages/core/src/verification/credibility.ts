// Sarmenta's credibility, with one departure. He assumes that all wrong results agree. Votes with
// the long lineages of brief visitors could then never settle a task, so here wrong results agree
// only with the chance `COINCIDENCE`.
import type { Owner } from '../ledger/records.ts';

/** Sarmenta's `f`: the share of newcomers taken to be liars. */
const LIAR_SHARE = 0.2;
/** The chance that two independent wrong results are the same. */
const COINCIDENCE = 0.01;
/** Each strike adds this many times `f` to the doubt that passes must wear down. */
const STRIKE_WEIGHT = 4;
/** Floors on a lineage's credibility: a vote is always evidence for its answer. */
const LEAST_CREDIBLE = { clean: 0.5, caught: 0.2 };
/** No owner is believed alone with fewer passes than this, whatever the bag's target. */
const PROBATION = 10;

function doubtOf({ passes, strikes }: Owner): number {
  return Math.min(1, (LIAR_SHARE * (1 + STRIKE_WEIGHT * strikes)) / Math.max(1, passes));
}

export function isProven(owner: Owner, errorTarget: number): boolean {
  return owner.passes >= PROBATION && owner.checksOwed === 0 && doubtOf(owner) <= errorTarget;
}

/** Whether the owner has been caught, and is still less credible than a newcomer. */
export function isDisgraced(owner: Owner): boolean {
  return doubtOf(owner) > LIAR_SHARE;
}

/** The chance that every one of these owners worked honestly. */
export function lineageCredibility(owners: readonly Owner[]): number {
  const all = owners.reduce((product, owner) => product * (1 - doubtOf(owner)), 1);
  return Math.max(all, LEAST_CREDIBLE[owners.some(isDisgraced) ? 'caught' : 'clean']);
}

/** The chance that each answer is right, given the credibilities of the votes for each. */
export function answerCredibilities(
  answers: readonly (readonly number[])[],
  coincidence = COINCIDENCE,
): number[] {
  const weights = answers.map((votes) =>
    votes.reduce((weight, vote) => (weight * vote) / (1 - vote) / coincidence, coincidence),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 1);
  return weights.map((weight) => weight / total);
}

/** How often a proven owner's result is checked all the same. */
export function auditChance({ passes }: Owner): number {
  return Math.max(0.025, 1 / Math.max(1, passes));
}
