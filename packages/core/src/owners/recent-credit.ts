// BOINC's recent average credit: each credit fades with a half-life of a week.
import type { Owner } from '../ledger/records.ts';

type Recent = Pick<Owner, 'recentCredit' | 'recentAt'>;

const DAY_MS = 86_400_000;
const HALF_LIFE_DAYS = 7;

export const CREDIT_HALF_LIFE_MS = HALF_LIFE_DAYS * DAY_MS;

export function fadedCredit(credit: number, ageMs: number): number {
  return credit * 0.5 ** (Math.max(0, ageMs) / CREDIT_HALF_LIFE_MS);
}

/** Negative credit takes back what is left of that earned at the same time. */
export function addRecentCredit(owner: Recent, credit: number, earnedAt: number): void {
  const at = Math.max(owner.recentAt, earnedAt);
  const sum =
    fadedCredit(owner.recentCredit, at - owner.recentAt) + fadedCredit(credit, at - earnedAt);
  owner.recentCredit = Math.max(0, sum);
  owner.recentAt = at;
}

/** The recent average. For an owner that earns at a steady rate, it tends to that rate. */
export function dailyCredit({ recentCredit, recentAt }: Recent, now: number): number {
  return (fadedCredit(recentCredit, now - recentAt) * Math.LN2) / HALF_LIFE_DAYS;
}
