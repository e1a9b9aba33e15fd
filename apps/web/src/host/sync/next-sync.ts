import { MAX_HELD, type Report, SYNC_REPORT_BYTES } from '@tabgrid/core';
import { utf8Bytes } from '../utf8.ts';
import type { HostState, Instruction, SyncPlan } from './state.ts';

/** How long a result may wait for others to share its request. */
const REPORT_DELAY_MS = 500;

/** When the outbox calls for a sync. A deferred report also goes with any sync that leaves sooner. */
function reportsDueAtMs({ outbox, queue, lowWater, busyUntilMs }: HostState): number {
  const stocked = queue.length > lowWater;
  let atMs = Infinity;
  for (const { sinceMs, deferred } of outbox.values()) {
    // The sync that ends a busy gap is also the heartbeat, so a late result does not delay it.
    const gatheredAtMs = sinceMs < busyUntilMs ? busyUntilMs : sinceMs + REPORT_DELAY_MS;
    atMs = Math.min(atMs, deferred?.untilMs ?? (stocked ? gatheredAtMs : 0));
    if (!deferred) break;
  }
  return stocked ? Math.max(atMs, busyUntilMs) : atMs;
}

/** When the next sync should leave: Infinity when only an event can call for one. */
function dueAtMs(state: HostState): number {
  const { flight, cores } = state;
  if (flight && !flight.wait) return Infinity;
  if (cores !== (flight?.cores ?? state.toldCores)) return 0;
  if (state.outbox.size > 0) return reportsDueAtMs(state);
  if (flight) return flight.sentAtMs < state.confirmAtMs ? state.confirmAtMs : Infinity;
  if (cores === 0) return Infinity;
  // With no core to fill, a waiting sync would only be cut short by the next result.
  return state.running.size >= cores ? state.busyUntilMs : 0;
}

function plan(state: HostState): SyncPlan {
  const reports: Report[] = [];
  const unsent: string[] = [];
  let sizeBytes = 0;
  for (const { report } of state.outbox.values()) {
    if (unsent.length === 0) sizeBytes += utf8Bytes(JSON.stringify(report));
    const fits = sizeBytes <= SYNC_REPORT_BYTES || reports.length === 0;
    if (fits && reports.length < state.batch) reports.push(report);
    else unsent.push(report.attemptId);
  }
  const queued = state.queue.map(({ lease }) => lease.attemptId);
  // While a rejected report is being sought, unsent reports are not named as held, since the id
  // itself may be what the server refuses.
  const named = state.batch < MAX_HELD ? [] : unsent;
  return {
    // A sync with 0 cores frees all of the host's leases, so only the request that empties the
    // outbox may say 0.
    cores: unsent.length > 0 ? Math.max(1, state.cores) : state.cores,
    holding: [...state.running, ...named, ...queued].slice(0, MAX_HELD),
    reports,
    // A first sync, or one after a failure, is answered at once: the page has a status to show.
    wait: state.outbox.size === 0 && state.cores > 0 && state.toldCores === state.cores,
    draining: state.draining,
  };
}

/** Whether the server has acknowledged every report, or could not be reached. */
export function isSettled({ flight, outbox, failures }: HostState): boolean {
  return !flight && (outbox.size === 0 || failures > 0);
}

/** Sends a sync if one is due, or asks to be woken when it will be. */
export function nextSync(state: HostState, nowMs: number): Instruction[] {
  const atMs = Math.max(dueAtMs(state), state.quietUntilMs);
  if (atMs === Infinity) return [];
  if (atMs > nowMs) return [{ type: 'wake', atMs }];
  const next = plan(state);
  const reported = next.reports.map(({ attemptId }) => attemptId);
  state.flight = { cores: next.cores, wait: next.wait, sentAtMs: nowMs, reported };
  return [{ type: 'sync', plan: next }, ...nextSync(state, nowMs)];
}
