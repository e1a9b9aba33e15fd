// Three processes' transactions race on one real Postgres. The seed fixes each actor's choices. How
// they interleave is left to the machine.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expireLeases } from '../../dispatch/expiry.ts';
import { finishJobs } from '../../store/jobs.ts';
import { openDatabase } from '../../store/schema/open.ts';
import { needsPostgres, newPlace } from '../../testing/databases.ts';
import { error, result, ScriptedHost } from '../../testing/scripted-host.ts';
import { violations } from '../../testing/violations.ts';
import { numbered, World } from '../../testing/world.ts';

const HOSTS = 12;
const ROUNDS = 25;
/** The answers that a request may get because of what another actor has just done. */
const FAIR_REFUSAL = /^(403|404|409) /;

function diceOf(seed: number) {
  const generator = mersenne(seed);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  return { below, among: <T>(some: readonly T[]) => some[below(some.length)] as T };
}

async function threeProcesses() {
  const { dataDir, databaseUrl, remove } = await newPlace('Postgres');
  onTestFinished(remove);
  const worlds: World[] = [];
  for (let count = 0; count < 3; count++) {
    const { db, close } = await openDatabase(dataDir, databaseUrl);
    onTestFinished(close);
    const world = new World();
    world.reset(db, dataDir);
    // Small pages, so that most bans, pauses and recalls become stored jobs.
    world.backend.rules.pageTasks = 6;
    worlds.push(world);
  }
  return worlds;
}

async function submitBags(world: World) {
  const tree = numbered(60).map(({ n }) => ({
    n,
    id: `t${n}`,
    after: n ? [`t${(n - 1) >> 2}`] : [],
  }));
  return [
    await world.submit(numbered(1500)),
    await world.submit(numbered(300), { verify: 'quorum:2' }),
    await world.submit(numbered(600), { verify: 'adaptive' }),
    await world.submit(tree, { verify: 'quorum:2' }),
    await world.submit(numbered(60), { policy: 'min-min' }),
    await world.submit(numbered(100), { budget: 5 }),
  ];
}

describe('syncs, bans, joins and cancels at once', needsPostgres(), () => {
  test.each([1, 2, 3])(
    'keep every invariant, and every bag finishes right (seed %i)',
    async (seed) => {
      const worlds = await threeProcesses();
      const [first] = worlds as [World];
      const bags = await submitBags(first);
      const pass = (ms: number) => {
        for (const world of worlds) world.now += ms;
      };
      const fairly = (request: Promise<unknown>) =>
        request.catch((fault) => expect(fault.message).toMatch(FAIR_REFUSAL));

      const visitors = [];
      for (let at = 0; at < HOSTS; at++) {
        const dice = diceOf(1000 * seed + at);
        const anyProcess = { call: (path, call) => dice.among(worlds).call(path, call) };
        const { id, token } = await first.host();
        const host = new ScriptedHost(anyProcess as World, { hostId: id, token } as never);
        host.cores = 1 + dice.below(3);
        host.headers = { 'x-forwarded-for': `10.0.${at}.1` };
        visitors.push({ host, dice, isLiar: at < 2 });
      }

      let lies = 0;
      async function visit({ host, dice, isLiar }) {
        const report = (lease) => {
          const roll = dice.below(100);
          if (roll === 0 && !isLiar) return error(lease);
          const lying = isLiar && roll < 20 && [bags[1], bags[3]].includes(lease.bagId);
          return result(lease, lying ? -++lies : undefined, 20);
        };
        for (let round = 0; round < ROUNDS; round++) {
          pass(40);
          const roll = dice.below(20);
          const some = host.held.slice(0, dice.below(host.held.length + 8));
          if (roll === 0) await fairly(host.stop());
          else if (roll === 1) await fairly(host.leave());
          else if (roll === 2) await fairly(host.send(host.requestFor(some.map(report))));
          else if (roll === 3 && host.held[0]) await host.save(dice.among(host.held), round + 1);
          else await fairly(host.sync(some.map(report)));
        }
      }

      let isOver = false;
      const broken = new Set<string>();
      async function administer(dice: ReturnType<typeof diceOf>) {
        const banned: number[] = [];
        const ban = (world: World, id: number, isBanned: boolean) =>
          fairly(world.call(`/owners/${id}/ban`, { method: 'PUT', json: { banned: isBanned } }));
        const actions = [
          async (world: World) => {
            banned.push(1 + dice.below(HOSTS));
            await ban(world, banned.at(-1) as number, true);
            if (banned.length > 1) await ban(world, banned.shift() as number, false);
          },
          async (world: World) => {
            const honest = visitors.slice(2, 8).map(({ host }) => host.token);
            const [one, other] = [dice.among(honest), dice.among(honest)];
            const join = ({ code }) => world.call('/host/link', { json: { code }, token: other });
            await fairly(world.call('/host/link-code', { method: 'POST', token: one }).then(join));
          },
          async (world: World) => {
            const bag = dice.among(bags);
            await fairly(world.act(bag, dice.among(['cancel', 'pause'])));
            await fairly(world.act(bag, 'retry').then(() => world.act(bag, 'resume')));
          },
          async (world: World) => {
            pass(dice.below(6) === 0 ? 16_000 : 1_000);
            await expireLeases(world.backend);
          },
          (world: World) => finishJobs(world.backend),
        ];
        for (let count = 1; !isOver; count++) {
          await dice.among(actions)(dice.among(worlds));
          if (count % 8 === 0) for (const each of await violations(first.backend)) broken.add(each);
        }
        for (const id of banned) await ban(first, id, false);
      }

      const administrators = [1, 2].map((at) => administer(diceOf(at - 1000 * seed)));
      await Promise.all([
        ...administrators,
        Promise.all(visitors.map(visit)).finally(() => {
          isOver = true;
        }),
      ]);
      expect([...broken, ...(await violations(first.backend))]).toEqual([]);

      // Once the trouble is over, honest hosts finish all that is left, still side by side.
      for (const bag of bags) await first.act(bag, 'retry').then(() => first.act(bag, 'resume'));
      const finishers = visitors.slice(2).map(({ host }) => host);
      const isDone = async () =>
        (await Promise.all(bags.map((bag) => first.status(bag)))).every((s) => s.state === 'done');
      for (let round = 0; round < 200 && !(await isDone()); round++) {
        pass(5_000);
        await expireLeases(first.backend);
        await finishJobs(first.backend);
        await Promise.all(
          finishers.map((host) => host.finish((lease) => result(lease, undefined, 20))),
        );
      }
      for (const bag of bags) {
        const rows = await first.results(bag);
        expect(rows.map(({ output }) => output)).toEqual(
          numbered((await first.status(bag)).tasks.total).map(({ n }) => 2 * n),
        );
      }
      expect(await violations(first.backend)).toEqual([]);
      for (const { backend } of worlds)
        expect((await backend.metrics.bagFaults.get()).values[0]?.value).toBe(0);
    },
    180_000,
  );
});
