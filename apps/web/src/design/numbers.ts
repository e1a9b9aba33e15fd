export { countOf } from '@tabgrid/core';

export const formatCount = new Intl.NumberFormat('en-US').format;

/** A small one keeps the decimals that show it growing. */
export function formatCredit(credit: number): string {
  return formatCount(Number(credit.toFixed(credit < 100 ? 1 : 0)));
}

/** Says 100 only of what is complete. */
export function wholePercent(share: number): number {
  return share >= 1 ? 100 : Math.min(99, Math.round(share * 100));
}
