// Draws one timetable. The paper books a task's primary and backup as the task arrives. A bag's tasks
// arrive together and share a deadline, so here all primaries come first: no core waits for a backup.
import { type Booking, costLeft, type Host, type Task } from '@tabgrid/core';
import { group, least, sort } from 'd3-array';
import type { Situation } from '../policy.ts';
import { type BackupOrder, bestBackup, type Candidate, earliestFirst } from './backup.ts';
import { fill, type Lane, Lanes, slotMs } from './lanes.ts';
import { isNeeded, openingOf, type Run, runsOf } from './runs.ts';

export class Draft {
  readonly #at: Situation;
  readonly #lanes: Lanes;
  readonly #runs: Run[];
  readonly #deadlineAt: number;
  /** New places end by then, since an idle host may take a heartbeat to ask. */
  readonly #dueAt: number;

  constructor(tasks: readonly Task[], at: Situation) {
    const last = group(at.bag.timetable?.bookings ?? [], ({ task }) => task);
    this.#at = at;
    this.#lanes = new Lanes(tasks, at);
    this.#runs = sort(tasks, (task) => -costLeft(task)).flatMap((task) =>
      runsOf(task, last.get(task.index) ?? [], this.#lanes, at),
    );
    this.#deadlineAt = at.bag.deadlineAt ?? Number.POSITIVE_INFINITY;
    this.#dueAt = Math.floor(this.#deadlineAt - at.ledger.rules.heartbeatMs);
  }

  /**
   * Takes over the last timetable's cores and order, at today's times. The backup of a primary that
   * was lost takes its place, ahead of all else on that core.
   */
  keepLast(): this {
    const lanes = this.#lanes;
    const isLost = (run: Run): boolean => {
      const lane = lanes.at(run.last?.primary);
      return !lane || !openingOf(run, lane.host, this.#at);
    };
    const waiting = this.#runs.filter(({ primary, last }) => !primary && last);
    const lost = new Set(waiting.filter(isLost));
    for (const run of sort(waiting, (each) => (lost.has(each) ? 0 : each.last?.primary?.from))) {
      const lane = lanes.at(lost.has(run) ? run.last?.backup : run.last?.primary);
      if (lane) this.#bookPrimary(run, [lane], this.#deadlineAt);
    }
    // A host that has failed silently holds up its primaries until its lease ends. Their backups
    // slide with them, into the wait that was booked for this, and must not be given up for it.
    const by = this.#dueAt + this.#at.ledger.rules.leaseMs;
    const insured = this.#runs.filter((run) => run.last?.backup && !lost.has(run));
    for (const run of sort(insured, (each) => each.last?.backup?.from)) {
      const lane = lanes.at(run.last?.backup);
      if (lane) this.#bookBackup(run, [lane], by, earliestFirst);
    }
    return this;
  }

  /** Books all that has no place yet. Runs that must be late come last, where they delay no other. */
  complete(order: BackupOrder): Booking[] {
    const { open } = this.#lanes;
    for (const run of this.#runs) this.#bookPrimary(run, open, this.#dueAt);
    for (const run of sort(this.#runs, (each) => each.primary?.to))
      this.#bookBackup(run, open, this.#dueAt, order);
    for (const run of this.#runs) this.#bookPrimary(run, open, Number.POSITIVE_INFINITY);
    return this.#runs
      .filter((run) => isNeeded(run, this.#at))
      .map(({ task, primary, backup }) => ({ task: task.index, primary, backup }));
  }

  #candidates(run: Run, lanes: readonly Lane[]): (Candidate & { lane: Lane })[] {
    const found = [];
    let host: Host | undefined;
    let timeMs: number | undefined;
    for (const lane of lanes) {
      if (lane.host !== host) {
        host = lane.host;
        const opening = openingOf(run, host, this.#at);
        // A backup cannot count on its primary's checkpoints: the host may take them with it.
        const start = run.primary ? null : (opening?.start ?? null);
        timeMs = opening && slotMs(this.#at.bag, run.task, host, start);
      }
      if (timeMs !== undefined) found.push({ lane, timeMs, slots: lane.slots });
    }
    return found;
  }

  /** Where it ends first, if that is in time. */
  #bookPrimary(run: Run, lanes: readonly Lane[], by: number): void {
    if (run.primary || !isNeeded(run, this.#at)) return;
    const best = least(this.#candidates(run, lanes), ({ lane, timeMs }) => lane.endAt + timeMs);
    if (!best) return;
    const { lane, timeMs } = best;
    if (lane.endAt + timeMs <= by)
      run.primary = fill(lane, { from: lane.endAt, to: lane.endAt + timeMs });
  }

  #bookBackup(run: Run, lanes: readonly Lane[], by: number, order: BackupOrder): void {
    const { primary, backup, team } = run;
    if (!primary || backup) return;
    if (team.some((other) => !other.primary && isNeeded(other, this.#at))) return;
    // A failure at the primary's last moment is known only when its host's lease ends.
    const window = { from: Math.ceil(primary.to + this.#at.ledger.rules.leaseMs), to: by };
    if (window.from >= by) return;
    const best = bestBackup(this.#candidates(run, lanes), window, primary.hostId, order);
    if (!best) return;
    const { on, from, to, cost } = best;
    run.backup = Object.assign(fill(on.lane, { from, to, insures: primary.hostId }), { cost });
  }
}
