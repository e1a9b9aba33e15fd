// Work in one bag that could hold up the hosts of another. A case prepares its bag, and passes each
// stretch that is to be timed to `watch`. A stretch lasts until the bag shows that the work is done.
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from 'd3-array';
import type { BagStatus, HostStatus } from '../../packages/core/src/index.ts';
import { QUICK } from '../load/options.ts';
import { ECHO, type Processes } from '../load/processes.ts';
import { whole } from '../load/score.ts';
import type { Wire } from '../load/wire.ts';
import { Actor, type Answer, honestly, OF_THE_CASE, resultOf } from './actor.ts';

export interface Stage extends Processes {
  wire: Wire;
  watch(name: string, work: () => Promise<unknown>): Promise<void>;
}

const FLOATS = 5_000;
const COMPARED_TASKS = QUICK ? 20 : 100;
const CHAIN = QUICK ? 10_000 : 100_000;
const RESULTS = QUICK ? 20_000 : 200_000;
const RUNNING = QUICK ? 5_120 : 25_600;
const BAGS = QUICK ? 50 : 500;

const PATIENCE_MS = QUICK ? 60_000 : 600_000;
const STATUS_MS = 200;
/** A count that has not moved for this long is final. */
const SETTLED_MS = 2_000;
const requires = OF_THE_CASE;

/** Repeats `work` until `isDone`, which is asked every `STATUS_MS`. */
async function until(
  isDone: () => Promise<boolean> | boolean,
  work: () => Promise<unknown> = () => sleep(STATUS_MS),
): Promise<void> {
  for (const endMs = performance.now() + PATIENCE_MS; !(await isDone()); ) {
    if (performance.now() > endMs) throw new Error(`The case never reached ${isDone}`);
    for (const askMs = performance.now() + STATUS_MS; performance.now() < askMs; ) await work();
  }
}

function shows({ server }: Stage, bagId: number, test: (bag: BagStatus) => boolean) {
  return async (): Promise<boolean> => test(await server.status(bagId));
}

function put({ server }: Stage, path: string, json: object): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  return server.request(path, { method: 'PUT', headers, body: JSON.stringify(json) });
}

const trust = (stage: Stage, host: Actor): Promise<unknown> =>
  put(stage, `/hosts/${host.identity.hostId}/trust`, { trusted: true });

const syncAll = (hosts: Actor[], answer?: Answer): Promise<number[]> =>
  Promise.all(hosts.map((host) => host.sync(answer)));

const joinAll = (wire: Wire, count: number, usual: object): Promise<Actor[]> =>
  Promise.all(range(count).map(() => Actor.join(wire, usual)));

async function slowCompare(stage: Stage): Promise<void> {
  const app = `${ECHO}
    export const compare = (a, b) => a.every((x, at) => Math.abs(x - b[at]) < 1e-6);`;
  const bag = await stage.submit(COMPARED_TASKS, { verify: 'quorum:2', requires }, app);
  const hosts = await joinAll(stage.wire, 2, { holdsAtMost: 32 });
  // Outputs that are identical would agree without the app's rule.
  const outputs = hosts.map((_, host) =>
    JSON.stringify(range(FLOATS).map((at) => Math.sqrt(at) + host * 1e-9)),
  );
  await stage.watch(`compare on ${whole(FLOATS)} floats, ${COMPARED_TASKS} tasks`, () =>
    until(
      shows(stage, bag, ({ tasks }) => tasks.done === COMPARED_TASKS),
      () => Promise.all(hosts.map((host, at) => host.sync(resultOf(() => outputs[at] as string)))),
    ),
  );
}

async function chain(stage: Stage): Promise<void> {
  const rows = range(CHAIN).map((id) => ({ id, after: id === 0 ? [] : [id - 1] }));
  const bag = await stage.server.submit(ECHO, rows, { requires });
  const host = await Actor.join(stage.wire);
  await trust(stage, host);
  const fail: Answer = ({ attemptId }) => ({
    attemptId,
    outcome: 'error',
    computeMs: 1,
    error: { message: 'It broke.' },
  });
  await stage.watch(`failing the head of a chain of ${whole(CHAIN)}`, () =>
    until(
      shows(stage, bag, ({ tasks }) => tasks.failed === CHAIN),
      () => host.sync(fail).then(() => sleep(50)),
    ),
  );
  await host.sync(undefined, { cores: 0 });
  await stage.watch('retrying it', async () => {
    await stage.server.act(bag, 'retry');
    await until(shows(stage, bag, ({ tasks }) => tasks.failed === 0));
  });
}

async function recallAndBan(stage: Stage): Promise<void> {
  const bag = await stage.submit(2 * RESULTS, { verify: 'adaptive', requires });
  const hosts = await joinAll(stage.wire, 4, { holdsAtMost: 500 });
  const [liar, outcast, ...others] = hosts as [Actor, Actor, ...Actor[]];
  await until(
    shows(stage, bag, ({ tasks }) => tasks.done >= RESULTS),
    () => syncAll(hosts, honestly),
  );
  const recalled = async (): Promise<number> => (await stage.server.status(bag)).recalled;
  /** The recall goes on after the request that began it, for as long as its count grows. */
  async function untilRecalled(earlier: number): Promise<void> {
    await until(async () => (await recalled()) > earlier);
    for (let last = earlier, now = await recalled(); now > last; now = await recalled()) {
      last = now;
      await sleep(SETTLED_MS);
    }
  }
  // Small batches from here on, so that the bystander waits for the recall and for no other work.
  const few = { holdsAtMost: 20 };
  for (const host of hosts) await host.sync(honestly, few);
  const lie = resultOf(() => '"wrong"');
  // Only a trusted run catches an owner.
  await trust(stage, others[0] as Actor);
  await stage.watch(`recalling a liar's share of ${whole(RESULTS)} results`, async () => {
    await until(
      async () => (await recalled()) > 0,
      async () => {
        await liar.sync(lie, few);
        for (const host of [outcast, ...others]) await host.sync(honestly, few);
      },
    );
    await untilRecalled(0);
  });
  for (const host of [liar, ...others]) await host.sync(undefined, { cores: 0 });
  const [{ owner }] = await stage.server.get<[HostStatus]>(`/hosts?id=${outcast.identity.hostId}`);
  const earlier = await recalled();
  await stage.watch('banning another owner of them', async () => {
    await put(stage, `/owners/${owner.id}/ban`, { banned: true });
    await untilRecalled(earlier);
  });
}

const halting = (action: 'pause' | 'cancel' | 'delete') => async (stage: Stage) => {
  const cores = 64;
  const bag = await stage.submit(4 * RUNNING, { requires });
  const hosts = await joinAll(stage.wire, RUNNING / cores, { cores, holdsAtMost: cores });
  // A stranger may hold only a few tasks at first.
  for (const host of hosts) await trust(stage, host);
  const held = (): number => sum(hosts, (host) => host.held.length);
  await until(
    () => held() === RUNNING,
    () => syncAll(hosts),
  );
  await syncAll(hosts);
  await stage.watch(`${action} with ${whole(RUNNING)} running tasks`, async () => {
    if (action === 'delete') await stage.server.request(`/bags/${bag}`, { method: 'DELETE' });
    else await stage.server.act(bag, action);
    // The hosts hear of it one after another, as their heartbeats come.
    await until(
      () => held() === 0,
      async () => {
        for (const host of hosts) await host.sync();
      },
    );
  });
};

async function manyBags(stage: Stage): Promise<void> {
  for (let bag = 0; bag < BAGS; bag++) await stage.submit(100, { requires });
  await stage.watch(`GET /bags with ${BAGS} running bags, all in one reply`, async () => {
    for (let read = 0; read < 5; read++) await stage.wire.send('GET', '/bags', stage.server);
  });
}

/** `ROWS` chooses among these names. */
export const CASES: Record<string, (stage: Stage) => Promise<void>> = {
  compare: slowCompare,
  chain,
  'recall and ban': recallAndBan,
  pause: halting('pause'),
  cancel: halting('cancel'),
  delete: halting('delete'),
  list: manyBags,
};
