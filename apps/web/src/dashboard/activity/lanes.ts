// Lays attempts out in lanes, one for each core of a host that was in use.
import type { Timeline } from '@tabgrid/core';
import { group, maxIndex, median, sort } from 'd3-array';

const MAX_HOSTS = 24;
const MAX_LANES = 8;

export type Span = Timeline['spans'][number];
export type Bar = Span & { lane: number };

export interface Lanes {
  /** Each has the lanes from `top` up to `bottom`. */
  hosts: (Timeline['hosts'][number] & { top: number; bottom: number })[];
  bars: Bar[];
  /** Those that were seen last are shown. */
  omittedHosts: number;
}

/** The latest first. Short attempts are reported together, so they are set back to back before that. */
function pack(spans: readonly Span[], cores: number): Bar[] {
  const freeUntil = Array.from({ length: Math.min(MAX_LANES, Math.max(1, cores)) }, () => Infinity);
  return sort(spans, (a, b) => b.end - a.end || a.start - b.start).map((span) => {
    const free = freeUntil.findIndex((until) => until >= span.end);
    const lane = free >= 0 ? free : maxIndex(freeUntil);
    const isReported = span.state === 'finished' || span.state === 'error';
    const earlyMs =
      isReported && cores <= MAX_LANES ? Math.max(0, span.end - (freeUntil[lane] ?? 0)) : 0;
    freeUntil[lane] = span.start - earlyMs;
    return { ...span, lane, start: span.start - earlyMs, end: span.end - earlyMs };
  });
}

/** How many cores a host had before it stopped is not kept: this is how many were usually busy. */
function coresOf(spans: readonly Span[]): number {
  const busyAt = (time: number): number =>
    spans.filter(({ start, end }) => start <= time && time <= end).length;
  return Math.round(median(spans, ({ start, end }) => busyAt((start + end) / 2)) ?? 1);
}

export function lanesOf({ hosts, spans }: Timeline): Lanes {
  const spansOf = group(
    sort(spans, (span) => -span.end),
    (span) => span.hostId,
  );
  const shown = new Set([...spansOf.keys()].slice(0, MAX_HOSTS));
  const lanes: Lanes = { hosts: [], bars: [], omittedHosts: spansOf.size - shown.size };
  for (const host of hosts.filter(({ id }) => shown.has(id))) {
    const top = lanes.hosts.at(-1)?.bottom ?? 0;
    const own = spansOf.get(host.id) ?? [];
    const bars = pack(own, host.cores || coresOf(own));
    lanes.hosts.push({ ...host, top, bottom: top + 1 + Math.max(...bars.map(({ lane }) => lane)) });
    lanes.bars.push(...bars.map((bar) => ({ ...bar, lane: top + bar.lane })));
  }
  return lanes;
}
