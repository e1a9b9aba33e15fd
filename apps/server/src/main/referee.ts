// Starts the referee when a task needs it, and stops it when none has for a while.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Equipment, type Host, hasReferee, suits } from '@tabgrid/core';
import { CROWD_SIZE, crowdOf, dutiesAmong, dutyWindows } from '@tabgrid/scheduler';
import { and, eq } from 'drizzle-orm';
import type { Backend } from '../store/backend.ts';
import {
  bagIsRunning,
  hostIsConnected,
  hostIsPresent,
  queueOrder,
  taskIsReturned,
  tasksOf,
} from '../store/conditions.ts';
import { bags, hosts } from '../store/schema/schema.ts';
import { WorkingSet } from '../store/working-set.ts';

export interface Referee {
  readonly lends: Equipment;
  /** Computes for the server until `stop`. If it cannot, it rejects with a sentence that says what to do. */
  run(server: { port: number; key: string }, stop: AbortSignal): Promise<void>;
}

const PACE = {
  lookMs: 1_000,
  /** A start takes seconds, so an idle referee is kept for this long. */
  idleMs: 120_000,
  retryMs: 60_000,
};
type Pace = typeof PACE;
/** After a look that finds nothing, the next waits this many times as long as that took. */
const WAIT_PER_LOOK = 20;

/** Whether some task waits for what a referee with this equipment could do. */
export async function needsReferee(backend: Backend, referee: Equipment): Promise<boolean> {
  const rules = { ...backend.rules, referee };
  const ledger = new WorkingSet(backend.db, backend.now(), rules);
  const running = await ledger.loadBags(bagIsRunning);
  let present: Host[] | undefined;
  for (const bag of running) {
    const windows = hasReferee(rules, bag) ? dutyWindows(bag) : [];
    for (const { queue, limit } of windows) {
      const where = and(tasksOf(bag.id, queue === 'running' ? queue : 'waiting'), taskIsReturned);
      const found = await ledger.loadTasks({ where, orderBy: queueOrder, limit });
      if (found.length === 0) continue;
      present ??= crowdOf([], await ledger.loadHosts(hostIsPresent, CROWD_SIZE));
      const crowd = present.filter((host) => suits(host, bag));
      if (dutiesAmong(ledger, found, crowd).length > 0) return true;
    }
  }
  return false;
}

const refereeIsConnected = and(hostIsConnected, eq(hosts.referee, true));

/** One that has failed is tried again for any running bag, so that the bag's notice stays true. */
async function isWanted(backend: Backend, { lends }: Referee): Promise<boolean> {
  if (backend.referee.problem) return (await backend.db.$count(bags, bagIsRunning)) > 0;
  return needsReferee(backend, lends);
}

const rest = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});

/** Returns when the referee has been idle for long enough, or on `stop`. */
async function watch(
  backend: Backend,
  referee: Referee,
  stop: AbortSignal,
  pace: Pace,
): Promise<void> {
  async function isBusy(): Promise<boolean> {
    const connected = await backend.db
      .select({ held: hosts.held })
      .from(hosts)
      .where(refereeIsConnected);
    if (connected.length > 0 && !stop.aborted) {
      backend.rules.referee = referee.lends;
      backend.referee.problem = undefined;
    }
    return connected.some(({ held }) => held > 0) || isWanted(backend, referee);
  }
  for (let busyAtMs = performance.now(); performance.now() - busyAtMs < pace.idleMs; ) {
    await rest(5 * pace.lookMs, stop);
    if (stop.aborted) return;
    if (await isBusy().catch(() => true)) busyAtMs = performance.now();
  }
}

/** Runs until `signal` aborts. If the database is down the sweep says so, and this only waits. */
export async function keepRefereeing(
  backend: Backend,
  referee: Referee,
  port: number,
  signal: AbortSignal,
  pace = PACE,
): Promise<void> {
  const { log, rules, referee: state } = backend;
  for (rules.referee = referee.lends; !signal.aborted; await rest(pace.lookMs, signal)) {
    const startMs = performance.now();
    const wanted = await isWanted(backend, referee).catch(() => false);
    if (!wanted) await rest(WAIT_PER_LOOK * (performance.now() - startMs), signal);
    if (!wanted || signal.aborted) continue;

    if (!state.problem) log.info('starting the referee');
    const over = new AbortController();
    const stop = AbortSignal.any([signal, over.signal]);
    const watching = watch(backend, referee, stop, pace).finally(() => over.abort());
    const problem = await referee.run({ port, key: state.key }, stop).then(
      () => undefined,
      (error: Error) => error.message,
    );
    over.abort();
    await watching;
    if (problem === undefined) {
      log.info('stopped the referee');
      continue;
    }
    if (problem !== state.problem) log.warn(`The referee cannot run. ${problem}`);
    rules.referee = null;
    state.problem = problem;
    await rest(pace.retryMs, signal);
  }
}
