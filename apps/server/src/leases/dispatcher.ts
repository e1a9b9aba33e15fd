import type { SyncReply } from '@tabgrid/core';
import type { Grid } from '../grid.ts';
import { bannedRefusal } from '../owners/ban.ts';
import { checkedReport } from './checked-report.ts';
import { DroppedPolls } from './dropped-polls.ts';
import type { SyncCall } from './hear.ts';
import { type SyncOutcome, syncHosts } from './sync.ts';

interface Queued extends SyncCall {
  resolve(outcome: SyncOutcome): void;
  reject(error: unknown): void;
}

/** Bounds on one commit: its hosts, and the characters of output that they report. */
const GROUP_HOSTS = 256;
const GROUP_OUTPUT = 32 * 1024 * 1024;

/** Answers hosts' syncs. Those that arrive during a commit share the next one. */
export class Dispatcher {
  readonly #grid: Grid;
  readonly #dropped: DroppedPolls;
  #queue: Queued[] = [];
  #draining = false;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#dropped = new DroppedPolls(grid);
  }

  async sync(sent: SyncCall, signal: AbortSignal): Promise<SyncReply> {
    const { limits, parking, rules } = this.#grid;
    const reports = sent.request.reports.map((report) => checkedReport(report, limits));
    const call = { ...sent, request: { ...sent.request, reports } };
    const mayWait = call.request.wait && call.request.cores > 0 && reports.length === 0;
    const deadline = performance.now() + rules.heartbeatMs;

    this.#dropped.heardFrom(call.hostId);

    // A sync is idempotent, so a woken poll simply says the same again.
    for (;;) {
      const { reply, hasRoom, banned, at } = await this.#enqueue(call);
      // It may still stop, which the page does before it deletes the volunteer's data.
      if (banned && call.request.cores > 0) throw bannedRefusal();
      if (!mayWait || reply.leases.length > 0 || reply.revoked.length > 0) return reply;
      const woken = await parking.park(call.hostId, hasRoom, deadline - performance.now(), signal);
      if (signal.aborted) this.#dropped.add(call.hostId, at);
      if (!woken) return reply;
    }
  }

  #enqueue(call: SyncCall): Promise<SyncOutcome> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ ...call, resolve, reject });
      if (this.#draining) return;
      this.#draining = true;
      setImmediate(() => void this.#drain());
    });
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) await this.#commit(this.#takeGroup());
    this.#draining = false;
  }

  #takeGroup(): Queued[] {
    const group = new Map<number, Queued>();
    let output = 0;
    this.#queue = this.#queue.filter((call) => {
      if (group.has(call.hostId) || group.size >= GROUP_HOSTS || output > GROUP_OUTPUT) return true;
      group.set(call.hostId, call);
      for (const report of call.request.reports) output += JSON.stringify(report).length;
      return false;
    });
    return [...group.values()];
  }

  async #commit(group: Queued[]): Promise<void> {
    try {
      const outcomes = await syncHosts(this.#grid, group);
      for (const [i, outcome] of outcomes.entries()) group[i]?.resolve(outcome);
    } catch (error) {
      // Hosts try again after a random wait, so a request that caused this soon fails alone.
      for (const call of group) call.reject(error);
    }
  }
}
