// Each task's clock starts at a second of its own, so that `srand(time(0))` differs between rows.
import type { ClockRun } from '../protocol/common.ts';
import { Refusal } from '../refusal.ts';

/** Seconds since 1970, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The second at which a task's clock starts. */
export function startSecondsOf(clock: readonly ClockRun[], index: number): number {
  const run = clock.findLast(({ index: first }) => first <= index);
  return (run?.seconds ?? 0) + index - (run?.index ?? 0);
}

/**
 * The first reading of a clock that starts in this second, in milliseconds since 1970. Programs also
 * seed from the fraction alone, so it differs between any 100,000 seconds in a row. It stays under a
 * tenth, so that a slow host's next readings are in the same second as a quick host's.
 */
export function firstReadingMs(startSeconds: number): number {
  const microseconds = (61_803 * (startSeconds % 100_000)) % 100_000;
  // A double holds a quarter of a microsecond here. With that added, a reader may round either way.
  return 1000 * startSeconds + (microseconds + 0.25) / 1000;
}

/** The clock of a bag whose first task starts at this time, less any fraction of a second. */
export function clockFrom(timeMs: number): ClockRun[] {
  if (timeMs < 0) throw new Refusal('A clock cannot start before 1970.');
  return [{ index: 0, seconds: Math.floor(timeMs / 1000) }];
}

/** The start of `count` seconds in a row that no span has, as near to `wanted` as there is room. */
export function nearestFreeSeconds(taken: readonly Span[], wanted: number, count: number): number {
  const overlaps = (span: Span, start: number): boolean =>
    span.start < start + count && start < span.end;
  let later = wanted;
  for (const span of taken.toSorted((a, b) => a.start - b.start)) {
    if (overlaps(span, later)) later = span.end;
  }
  let earlier = wanted;
  for (const span of taken.toSorted((a, b) => b.end - a.end)) {
    if (overlaps(span, earlier)) earlier = span.start - count;
  }
  return earlier >= 0 && wanted - earlier < later - wanted ? earlier : later;
}
