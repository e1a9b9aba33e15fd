import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../apps/server/src/store/schema/open.ts';
import {
  type PostgresCluster,
  startPostgres,
} from '../apps/server/src/testing/postgres-cluster.ts';
import { numbered } from '../apps/server/src/testing/world.ts';
import { audit } from './audit.ts';
import { Dice } from './dice.ts';
import { checkExport } from './export.ts';
import { FaultyHost, type Vice } from './faulty-host.ts';
import { sufferFrozenProcess } from './freeze.ts';
import { sufferFullDisk } from './full-disk.ts';
import { APP, RunState } from './run-state.ts';
import { Servers } from './servers.ts';

export interface Plan {
  seed: number;
  tasks: number;
  kills: number;
  processes: number;
}

const HONEST: Vice[] = ['none', 'none', 'none', 'none', 'none', 'none'];
/** They err on everything, to the very end. */
const BROKEN: Vice[] = ['broken', 'broken', 'broken', 'broken', 'broken', 'broken'];
const CROWD: Vice[] = [
  ...HONEST,
  'trusted',
  'vanishes',
  'leaves',
  'stalls',
  'fails',
  'lies',
  'lies',
  'poisons',
  ...BROKEN,
];
const STUCK_MS = 120_000;
const KILLS_PER_POSTGRES_CRASH = 5;
const KILLS_PER_FULL_DISK = 5;
const KILLS_PER_FREEZE = 5;
const HOUR_MS = 3_600_000;
/** Taken in turn. Each step back is longer than a run may be stuck, so waiting it out fails the run. */
const CLOCK_STEPS_MS = [-HOUR_MS, 3 * HOUR_MS, -2.5 * HOUR_MS, 0.5 * HOUR_MS];

async function untilFinished(run: RunState, servers: Servers, tasks: number): Promise<void> {
  let best = -1;
  let bestAtMs = Date.now();
  while (run.problems.length === 0) {
    servers.checkAlive();
    const counts = (await servers.live.status(1).catch(() => undefined))?.tasks;
    const finished = counts ? counts.done + counts.failed : best;
    if (finished >= tasks) return;
    if (finished > best) [best, bestAtMs] = [finished, Date.now()];
    if (Date.now() - bestAtMs > STUCK_MS) throw new Error(`Stuck at ${JSON.stringify(counts)}`);
    await sleep(100);
  }
}

/** Kills are spread over the bag's progress, so that all of them fall while there is work. */
async function injectFaults(
  run: RunState,
  dice: Dice,
  plan: Plan,
  servers: Servers,
  postgres: PostgresCluster | undefined,
): Promise<void> {
  for (let kill = 0; kill < plan.kills && run.problems.length === 0; kill++) {
    await untilFinished(run, servers, (0.9 * plan.tasks * (kill + 1)) / plan.kills);
    servers.machine.stepClock(CLOCK_STEPS_MS[kill % CLOCK_STEPS_MS.length] as number);
    run.count('clock steps');
    if (kill % KILLS_PER_FULL_DISK === 0) {
      await sufferFullDisk(run, servers, postgres, dice.between(2_000, 5_000));
      await servers.untilAllAnswer();
    }
    if (postgres && kill % KILLS_PER_POSTGRES_CRASH === 0) {
      postgres.crash();
      await sleep(dice.between(200, 1000));
      postgres.start();
      run.count('Postgres crashes');
      await servers.untilAllAnswer();
    }
    await sleep(dice.between(0, 1000));
    await servers.killOne();
    run.count('server kills');
    if (postgres && kill % KILLS_PER_FREEZE === 0) {
      await sufferFrozenProcess(run, servers, postgres.url);
    }
  }
  run.healed = true;
  await untilFinished(run, servers, plan.tasks);
  if (run.problems.length > 0) return;
  // The export is made at a time before any task had ended.
  servers.machine.stepClock(-24 * HOUR_MS);
  run.count('clock steps');
  await checkExport(run, servers, plan.tasks);
}

export async function runChaos(engine: string, plan: Plan): Promise<RunState> {
  const run = new RunState();
  const dice = new Dice(plan.seed);
  const postgres = engine === 'postgres' ? await startPostgres() : undefined;
  if (engine === 'postgres' && !postgres)
    throw new Error('Install Postgres, or pass --engine pglite.');
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-chaos-'));
  const servers = new Servers(folder, plan.processes, postgres?.url);
  const note = (error: Error): unknown => run.problems.push(error.message);
  // On exit, so that an interrupted run leaves no server and no Postgres behind.
  const cleanUp = (): void => {
    void servers.killAll();
    postgres?.remove();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', cleanUp);
  try {
    run.urls = await servers.start();
    run.token = servers.live.token;
    await servers.live.submit(APP, numbered(plan.tasks), { verify: 'adaptive' });
    for (const [network, vice] of CROWD.entries()) {
      const own = dice.fork();
      const keepVisiting = async (): Promise<void> => {
        while (!run.over) await new FaultyHost(run, own, vice, network).visit();
      };
      keepVisiting().catch(note);
    }
    await injectFaults(run, dice, plan, servers, postgres).catch(note);
    run.over = true;
    if (run.problems.length > 0) run.logs = servers.latestLogs();
    await servers.killAll();
    const { dataDir } = servers.live;
    const { db, close } = await openDatabase(dataDir, postgres?.url);
    await audit(run, db, dataDir, plan.tasks).finally(close);
    return run;
  } finally {
    run.over = true;
    process.off('exit', cleanUp);
    cleanUp();
  }
}
