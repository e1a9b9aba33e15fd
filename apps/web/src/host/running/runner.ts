import type { BagBrief, Holding } from '@tabgrid/core';
import type { FileCache } from '../storage/file-cache.ts';
import type { TaskView } from '../view.ts';
import type { Assignment } from './assignment.ts';
import { Attempt, type Ports, type Server } from './attempt/driver.ts';
import type { Ended, News } from './attempt/state.ts';
import { onTick } from './awake-clock.ts';
import { firstUnsent, followerOf, type HeadStart } from './head-start.ts';
import type { Delivery } from './result-files.ts';
import type { SavedRun } from './saved-run.ts';
import { CRASHED, type CrashRecord, Suspects } from './suspects.ts';
import { WorkerPool } from './worker-pool.ts';

export interface Ending extends Pick<Ended, 'report' | 'trouble' | 'busyMs' | 'owedMs'> {
  /** The queued attempt that the core should take next. */
  next?: string;
}

export interface RunnerOptions {
  files: FileCache;
  server: Server;
  /** What the last page left of its attempts. */
  crashes: CrashRecord | undefined;
  /** Whether the volunteer lends what the bag uses. */
  allows(bag: BagBrief): boolean;
  /** The attempts that wait for a core. */
  queue(): readonly Assignment[];
  saved(attemptId: string): SavedRun | undefined;
  undelivered(attemptId: string): Delivery | undefined;
  onCheckpoint(attemptId: string, saved: SavedRun | undefined): void;
  onPicture(): void;
  onEnd(ending: Ending): void;
  /** Attempts have been given a core or have lost one, so `tasks` and `crashes` have changed. */
  onTurnover(): void;
}

/** The attempts that have a core. After a crash some wait, so that each suspect runs alone. */
export class Runner {
  readonly pool = new WorkerPool(() => this.#crashed());
  readonly #attempts = new Map<string, Attempt>();
  readonly #waiting = new Map<string, Assignment>();
  /** Runs that have begun, and whose attempts are about to be given a core. */
  readonly #headStarts = new Map<string, HeadStart>();
  readonly #suspects: Suspects;
  readonly #options: RunnerOptions;
  #share = 1;
  #willAdmit = false;
  #endTrial?: () => void;

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#suspects = new Suspects(options.crashes ?? [], (id) => options.saved(id)?.step ?? 0);
  }

  /** Whether an attempt has a core, or is about to be given one. */
  get isBusy(): boolean {
    return this.#attempts.size + this.#waiting.size > 0;
  }

  get tasks(): TaskView[] {
    return [...this.#attempts].map(([attemptId, { assignment, standing, resumed, picture }]) => ({
      attemptId,
      bagName: assignment.bag.name,
      project: assignment.bag.project,
      peer: assignment.bag.peer,
      index: assignment.lease.index,
      progress: standing.progress,
      resumed,
      picture,
    }));
  }

  /** For each attempt on a core, the rest that it has not taken yet. */
  get owedMs(): number[] {
    return [...this.#attempts.values()].map(({ owedMs }) => owedMs);
  }

  /** What the next page should find, were this one to die now. */
  get crashes(): CrashRecord {
    return this.#suspects.record([...this.#attempts.keys()]);
  }

  holding(attemptId: string): Holding {
    return { attemptId, running: this.#attempts.get(attemptId)?.standing };
  }

  run(assignment: Assignment): void {
    this.#waiting.set(assignment.lease.attemptId, assignment);
    this.#admitSoon();
  }

  halt(attemptId: string): void {
    this.#attempts.get(attemptId)?.halt();
    this.#attempts.delete(attemptId);
    this.#waiting.delete(attemptId);
    this.#admitSoon();
  }

  haltAll(): void {
    for (const attemptId of this.#attempts.keys()) this.halt(attemptId);
    this.#waiting.clear();
    this.#options.files.abortDownloads();
    this.pool.close();
  }

  throttle(share: number): void {
    this.#share = share;
    for (const attempt of this.#attempts.values()) attempt.throttle(share);
  }

  /** Gives back the attempts that use what the volunteer no longer lends. */
  releaseForbidden(): void {
    for (const attempt of [...this.#attempts.values()]) {
      if (!this.#options.allows(attempt.assignment.bag)) attempt.release();
    }
  }

  /**
   * Admission waits for a microtask, so that a suspect among attempts that arrive together is seen
   * before any of them starts.
   */
  #admitSoon(): void {
    if (this.#willAdmit) return;
    this.#willAdmit = true;
    queueMicrotask(() => {
      this.#willAdmit = false;
      this.#admit();
      for (const { worker } of this.#headStarts.values()) worker.terminate();
      this.#headStarts.clear();
      this.#options.onTurnover();
    });
  }

  #admit(): void {
    if (this.#suspects.first(this.#attempts.keys())) return;
    this.#endTrial?.();
    const suspect = this.#suspects.first(this.#waiting.keys());
    if (!suspect) for (const each of [...this.#waiting.values()]) this.#start(each);
    else if (this.#attempts.size === 0) this.#try(suspect);
  }

  #try(attemptId: string): void {
    const attempt = this.#start(this.#waiting.get(attemptId) as Assignment);
    if (this.#suspects.killedPage(attemptId)) this.#convict(attempt);
    this.#endTrial = onTick(() => {
      if (!this.pool.responsive || !this.#suspects.acquit(attemptId, attempt.busyMs)) return;
      if (this.#suspects.first(this.#waiting.keys())) this.#setAside(attempt);
      this.#admitSoon();
    });
  }

  #start(assignment: Assignment): Attempt {
    const { attemptId } = assignment.lease;
    const { files, server, saved, undelivered } = this.#options;
    files.touch([assignment.bag.app, ...assignment.bag.files].map(({ hash }) => hash));
    const ports: Ports = {
      pool: this.pool,
      file: (hash) => files.get(hash),
      server,
      follower: () => this.#follower(attempt),
    };
    const attempt = new Attempt(assignment, ports, (news) => this.#hear(attempt, news));
    this.#waiting.delete(attemptId);
    this.#attempts.set(attemptId, attempt);
    attempt.throttle(this.#share);
    const finished = undelivered(attemptId);
    const headStart = this.#headStarts.get(attemptId);
    if (finished) attempt.deliver(finished);
    else if (!this.#options.allows(assignment.bag)) attempt.release();
    else if (headStart && this.#headStarts.delete(attemptId)) attempt.adopt(headStart);
    else attempt.start({ saved: saved(attemptId) });
    return attempt;
  }

  #follower({ assignment }: Attempt): Assignment | undefined {
    const { queue, saved, undelivered } = this.#options;
    const next = followerOf(assignment, queue(), [...this.#attempts.values()]);
    const id = next?.lease.attemptId;
    return id && !saved(id) && !undelivered(id) && !this.#suspects.first([id]) ? next : undefined;
  }

  #hear(attempt: Attempt, news: News): void {
    switch (news.type) {
      case 'advanced':
        this.#options.onCheckpoint(attempt.assignment.lease.attemptId, news.saved);
        if (news.deaf) this.#setAside(attempt);
        break;
      case 'picture':
        this.#options.onPicture();
        break;
      case 'ended':
        this.#ended(news);
    }
  }

  #ended({ report, trouble, busyMs, owedMs, headStart }: Ended): void {
    const { queue, onEnd } = this.#options;
    this.#attempts.delete(report.attemptId);
    if (headStart) this.#headStarts.set(headStart.attemptId, headStart);
    const next = headStart ?? firstUnsent(queue(), [...this.#attempts.values()])?.lease;
    onEnd({ report, trouble, busyMs, owedMs, next: next?.attemptId });
    this.#admitSoon();
  }

  #setAside({ assignment }: Attempt): void {
    this.halt(assignment.lease.attemptId);
    this.run(assignment);
  }

  #convict(attempt: Attempt): void {
    this.#suspects.acquitAll();
    attempt.fail({ message: CRASHED });
  }

  #crashed(): void {
    const present = [...this.#attempts.values()];
    const [only, another] = present.filter(({ busyMs }) => busyMs > 0);
    // An attempt that was running alone caused the crash. That covers a suspect's trial, and every
    // attempt on a host with one core.
    if (only && !another) this.#convict(only);
    for (const attempt of present) {
      if (attempt === only && !another) continue;
      if (another) this.#suspects.accuse(attempt.assignment.lease.attemptId, attempt.busyMs);
      this.#setAside(attempt);
    }
  }
}
