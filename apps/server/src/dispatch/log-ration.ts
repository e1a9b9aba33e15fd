// A log is kept as long as its bag, and an app can print far more than it returns.
import { overLimit, type Report } from '@tabgrid/core';
import { sum } from 'd3-array';
import type { Backend } from '../store/backend.ts';
import { addToCount, HOUR_MS } from '../store/rate-counts.ts';
import type { SyncCall } from './sync.ts';

/** This much of each log is always kept, and costs no query. */
const FREE_LENGTH = 256;

function longLogOf(report: Report): string {
  const log = (report.outcome !== 'released' && report.log) || '';
  return log.length > FREE_LENGTH ? log : '';
}

/** Cuts the call's logs short if its host or its network has sent too much in this hour. */
export async function rationLogs(backend: Backend, call: SyncCall): Promise<void> {
  const { limits } = backend;
  const { reports } = call.request;
  const amount = sum(reports, (each) =>
    Math.min(Buffer.byteLength(longLogOf(each)), limits.logBytes),
  );
  if (amount === 0 || call.trusted || call.trustedIn?.length) return;

  const senders = { logBytesPerHost: call.hostId, logBytesPerNetwork: call.network };
  // A host that is over its own limit uses up no more of its network's.
  for (const name of ['logBytesPerHost', 'logBytesPerNetwork'] as const) {
    const key = `${name} ${senders[name]}`;
    const { total } = await addToCount(backend, { key, windowMs: HOUR_MS, amount });
    if (total <= limits[name]) continue;
    const note = `[${overLimit('Cut short: the size of the logs sent in an hour', name, limits[name])}.]`;
    for (const report of reports) {
      if (report.outcome === 'released' || !longLogOf(report)) continue;
      report.log = `${longLogOf(report).slice(0, FREE_LENGTH)}\n${note}`;
    }
    return;
  }
}
