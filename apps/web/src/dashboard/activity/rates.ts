import type { Throughput } from '@tabgrid/core';
import { sum } from 'd3-array';

const UNITS = [
  { name: 'a second', seconds: 1 },
  { name: 'a minute', seconds: 60 },
  { name: 'an hour', seconds: 3600 },
] as const;
const RECENT_INTERVALS = 5;

export const formatRate = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 }).format;

/** The shortest unit in which a task or more ended, on average. */
export function unitOf({ done, failed, stepSeconds }: Throughput): (typeof UNITS)[number] {
  const perSecond = (sum(done) + sum(failed)) / (done.length * stepSeconds);
  return UNITS.find(({ seconds }) => perSecond * seconds >= 1) ?? UNITS[2];
}

/** Such as "12.5 done a second now". A running bag's last interval is not over, so it is left out. */
export function describeRate(throughput: Throughput, isRunning: boolean): string | undefined {
  const intervals = isRunning ? throughput.done.slice(-RECENT_INTERVALS - 1, -1) : throughput.done;
  if (intervals.length === 0) return undefined;
  const unit = unitOf(throughput);
  const rate = (unit.seconds * sum(intervals)) / (intervals.length * throughput.stepSeconds);
  return `${formatRate(rate)} done ${unit.name} ${isRunning ? 'now' : 'on average'}`;
}
