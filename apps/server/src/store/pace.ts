// A large crowd is asked to call less often, so that heartbeats alone never fill the server.
import { defaultRules, type Rules } from '@tabgrid/core';

const HEARTBEATS_PER_SECOND = 250;
/** A reply is held this long, and proxies commonly give up after a minute. */
const LONGEST_HEARTBEAT_MS = 30_000;
/** Hosts learn of a shorter heartbeat only at their next one, and must not look silent until then. */
const QUICKENING = 0.25;
const LONGEST_GATHERING_MS = 50;
const MISSED_HEARTBEATS = 3;

export type Pace = Pick<Rules, 'heartbeatMs' | 'leaseMs'>;

/** The pace for this many hosts, `elapsedMs` after it was `before`. */
export function paceFor(hosts: number, before: Pace, elapsedMs: number): Pace {
  const wantedMs = Math.min(LONGEST_HEARTBEAT_MS, (1000 * hosts) / HEARTBEATS_PER_SECOND);
  const heartbeatMs = Math.round(
    Math.max(defaultRules.heartbeatMs, wantedMs, before.heartbeatMs - QUICKENING * elapsedMs),
  );
  const addedMs = heartbeatMs - defaultRules.heartbeatMs;
  return { heartbeatMs, leaseMs: defaultRules.leaseMs + MISSED_HEARTBEATS * addedMs };
}

/** How long a crowd's requests wait for company. Many small transactions would cost more than their work. */
export function gatheringMs({ heartbeatMs }: Pace): number {
  return Math.min(LONGEST_GATHERING_MS, (heartbeatMs - defaultRules.heartbeatMs) / 100);
}
