import type { ScaleOptions } from '@observablehq/plot';

const DAY_MS = 86_400_000;

/** An axis of the reader's own time of day, as exact as its length calls for. */
export function timeAxis(from: number, to: number, width: number): ScaleOptions {
  const spanMs = to - from;
  const { format } = new Intl.DateTimeFormat(undefined, {
    ...(spanMs > DAY_MS && { month: 'short', day: 'numeric' }),
    ...(spanMs < 8 * DAY_MS && { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
    ...(spanMs < 600_000 && { second: '2-digit' }),
    ...(spanMs < 10_000 && { fractionalSecondDigits: 1 }),
  });
  const ticks = Math.max(2, width / 130);
  return { type: 'time', domain: [from, to], ticks, tickFormat: format, label: null };
}
