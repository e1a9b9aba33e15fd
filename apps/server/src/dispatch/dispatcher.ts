import { bannedRefusal, OUTDATED_PAGE, Refusal, type Report, type SyncReply } from '@tabgrid/core';
import { sum } from 'd3-array';
import type { Backend } from '../store/backend.ts';
import { batched } from '../store/batched.ts';
import { checkedReport } from './checked-report.ts';
import { DroppedPolls } from './dropped-polls.ts';
import { Quarantine } from './quarantine.ts';
import type { SyncCall, SyncOutcome } from './sync.ts';
import { Findings } from './verification/findings.ts';

const NO_NEWS = { acknowledged: [], revoked: [], leases: [], bags: [] };

/** Even an empty report counts, which keeps a transaction to some thousands of them, and its garbage young. */
const LEAST_REPORT_BYTES = 16 * 1024;

function sizeOf(report: Report): number {
  if (report.outcome !== 'result') return LEAST_REPORT_BYTES + JSON.stringify(report).length;
  return LEAST_REPORT_BYTES + report.output.length + (report.log?.length ?? 0);
}

const bytesOf = ({ request }: SyncCall): number => sum(request.reports, sizeOf);

/** A sync this large shares its transaction only with its like, so that no small one waits for it. */
const HEAVY_BYTES = 512 * 1024;

type Line = (backend: Backend, call: SyncCall) => Promise<SyncOutcome | undefined>;

/** Answers hosts' syncs, and holds those that have nothing to say until there is news. */
export class Dispatcher {
  readonly #backend: Backend;
  readonly #dropped: DroppedPolls;
  readonly #syncInGroup: Line;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#dropped = new DroppedPolls(backend);
    const quarantine = new Quarantine(backend);
    const newLine = (): Line =>
      batched({
        run: (_, calls) => quarantine.sync(calls),
        keyOf: (call) => call.hostId,
        bytesOf,
      });
    const [light, heavy] = [newLine(), newLine()];
    this.#syncInGroup = (_, call) => (bytesOf(call) < HEAVY_BYTES ? light : heavy)(backend, call);
  }

  /**
   * Results that need comparing are left unacknowledged, compared between two transactions, and heard
   * in the second. What is still left after a third of a lease comes again with the host's next sync.
   */
  async #syncComparing(call: SyncCall, signal: AbortSignal): Promise<SyncOutcome | undefined> {
    const backend = this.#backend;
    const untilMs = performance.now() + backend.rules.leaseMs / 3;
    let outcome = await this.#syncInGroup(backend, call);
    while (outcome && outcome.questions.length > 0) {
      call.findings ??= new Findings(backend);
      if (!(await call.findings.find(outcome.questions, untilMs, signal))) break;
      outcome = await this.#syncInGroup(backend, call);
    }
    return outcome;
  }

  /** The call becomes the dispatcher's own to change. */
  async sync(call: SyncCall, signal: AbortSignal): Promise<SyncReply> {
    const { limits, metrics, parking, rules } = this.#backend;
    const { request } = call;
    request.reports = request.reports.map((report) => checkedReport(report, limits));
    const mayWait = request.wait && request.cores > 0 && request.reports.length === 0;
    const deadline = performance.now() + rules.heartbeatMs;

    this.#dropped.heardFrom(call.hostId);

    // A sync is idempotent, so a woken poll simply says the same again.
    for (;;) {
      const unmetBefore = parking.unmetOffers;
      const outcome = await this.#syncComparing(call, signal);
      if (!outcome) return { ...NO_NEWS, heartbeatMs: rules.heartbeatMs };
      const { reply, hasRoom, banned, at } = outcome;
      call.heardAt = at;
      // It may still stop, which the page does before it deletes the volunteer's data.
      if (banned && request.cores > 0) throw bannedRefusal();
      // Such a page cannot reload itself, but it shows a refusal to its volunteer.
      if (outcome.mustReload && request.cores > 0) throw new Refusal(OUTDATED_PAGE, 'conflict');
      metrics.leases.inc(reply.leases.length);
      metrics.reports.inc(reply.acknowledged.length);
      if (!mayWait || reply.leases.length > 0 || reply.revoked.length > 0) return reply;
      // Tasks came on offer during the sync, too early to wake this poll and perhaps too late to be seen.
      if (hasRoom && parking.unmetOffers !== unmetBefore) parking.wakeSoon(1);
      const woken = await parking.park(call.hostId, hasRoom, deadline - performance.now(), signal);
      if (signal.aborted) this.#dropped.add(call.hostId, at);
      if (!woken) return reply;
    }
  }
}
