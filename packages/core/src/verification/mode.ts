import type { Bag } from '../ledger/records.ts';
import { Refusal } from '../refusal.ts';

export const MAX_QUORUM = 9;

/** A `--verify` value in its one spelling. */
export function parseVerify(text: string): string {
  const mode = text.trim().toLowerCase();
  if (/^(adaptive|none|quorum:[1-9])$/.test(mode)) return mode;
  throw new Refusal(
    `Verify takes adaptive, none, or quorum:N with N from 1 to ${MAX_QUORUM}, not "${text}".`,
  );
}

/** The votes that a bag asks for, or undefined where credibility decides. */
export function quorumOf({ verify }: Pick<Bag, 'verify'>): number | undefined {
  if (verify === 'adaptive') return undefined;
  return verify === 'none' ? 1 : Number(verify['quorum:'.length]);
}

export function isVerified(bag: Pick<Bag, 'verify'>): boolean {
  return quorumOf(bag) !== 1;
}
