// Money has no named currency. Records count it in whole nanos, so that sums are exact and a task of
// a millisecond still has a cost. Prices are for one core for one hour, in whole units.

const NANOS = 1e9;
export const HOUR_MS = 3_600_000;

export function toNanos(amount: number): number {
  return Math.round(amount * NANOS);
}

export function fromNanos(nanos: number): number {
  return nanos / NANOS;
}

export function nanosFor(price: number, timeMs: number): number {
  return toNanos((price * timeMs) / HOUR_MS);
}

/** To the cent, or to three digits where those say more. */
export function formatMoney(amount: number): string {
  const digits = amount < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return amount.toLocaleString('en-US', digits);
}
