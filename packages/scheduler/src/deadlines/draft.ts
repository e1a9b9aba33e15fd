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
  /**
   * New bookings end by this time, a heartbeat early, since an idle host may take that long to ask.
   */
  readonly #dueAt: number;

  constructor(tasks: readonly Task[], at: Situation) {
    const last = group(at.ledger.memory(at.bag).timetable?.bookings ?? [], ({ task }) => task);
    this.#at = at;
    this.#lanes = new Lanes(tasks, at);
    this.#runs = sort(tasks, (task) => -costLeft(task)).flatMap((task) =>
      runsOf(task, last.get(task.index) ?? [], this.#lanes, at),
    );
    this.#deadlineAt = at.bag.deadlineAt ?? Number.POSITIVE_INFINITY;
    this.#dueAt = Math.floor(this.#deadlineAt - at.ledger.rules.heartbeatMs);
  }

  /**
   * Keeps the last timetable's cores and order, with times estimated anew. If a primary was lost,
   * its backup becomes the primary, and goes first on the backup's core.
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
    // A host that fails silently holds its primaries until its lease ends, and their backups slip
    // by as much. The last timetable allowed for that wait, so a backup that has slipped by up to a
    // lease is kept.
    const by = this.#dueAt + this.#at.ledger.rules.leaseMs;
    const insured = this.#runs.filter((run) => run.last?.backup && !lost.has(run));
    for (const run of sort(insured, (each) => each.last?.backup?.from)) {
      const lane = lanes.at(run.last?.backup);
      if (lane) this.#bookBackup(run, [lane], by, earliestFirst);
    }
    return this;
  }

  /**
   * Books every run that has no place yet. Runs that must be late go last, to delay no other run.
   */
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

  /** Books the primary on the core where it ends first, unless it would end after `by`. */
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
