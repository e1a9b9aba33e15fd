import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { newDatabase } from '../apps/server/src/testing/postgres-cluster.ts';
import type { PeerStatus } from '../packages/core/src/index.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { tiles } from './testing/host-page.ts';
import { scriptedHost } from './testing/scripted-host.ts';
import { Server } from './testing/server.ts';

const ECHO = 'export default (input) => input.n;';
const rows = (count: number) => Array.from({ length: count }, (_, n) => ({ n }));

const test = base.extend<{ another: (name: string) => Promise<Server> }>({
  another: async ({ folder }, use) => {
    const servers: Server[] = [];
    await use(async (name) => {
      const cluster = process.env.TABGRID_TEST_POSTGRES;
      const env = cluster ? { DATABASE_URL: await newDatabase(cluster) } : {};
      mkdirSync(join(folder, name));
      const server = new Server(join(folder, name), [], { env });
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.kill()));
  },
});

async function send(server: Server, method: string, path: string, json: object) {
  const headers = { 'content-type': 'application/json' };
  return (await server.request(path, { method, headers, body: JSON.stringify(json) })).json();
}

async function introduce(all: Record<string, Server>, one: string, other: string) {
  const { key } = await send(all[one], 'POST', '/peers', { name: other, url: all[other].url });
  const back = await send(all[other], 'POST', '/peers', { name: one, url: all[one].url, key });
  await send(all[one], 'PATCH', `/peers/${other}`, { key: back.key });
}

type Crew = [server: Server, cores: number, helpsPeers: boolean][];

async function working(crew: Crew, until: () => Promise<unknown>) {
  const over = new AbortController();
  const hosts = crew.map(([{ url }, cores, helpsPeers]) =>
    scriptedHost(url, { cores, helpsPeers, taskMs: 500, signal: over.signal }),
  );
  await Promise.all([until().finally(() => over.abort()), ...hosts]);
}

test('of three servers, the one that lent gets its work done sooner than the free rider', async ({
  another,
}) => {
  const [hub, lender, rider] = await Promise.all(['hub', 'lender', 'rider'].map(another));
  const all = { hub, lender, rider };
  await introduce(all, 'hub', 'lender');
  await introduce(all, 'hub', 'rider');
  await introduce(all, 'lender', 'rider');
  const peersOfHub = () => hub.get<PeerStatus[]>('/peers');
  // The two labs are alike, except that one's volunteer helps its peers.
  const labs: Crew = [
    [lender, 4, true],
    [rider, 4, false],
  ];

  const first = await hub.submit(ECHO, rows(32));
  await working(labs, () => hub.finished(first));

  // The free rider asks first, for the same work. All hosts then start together.
  const ridersBag = await rider.submit(ECHO, rows(48));
  const lendersBag = await lender.submit(ECHO, rows(48));
  await expect.poll(peersOfHub, { intervals: [100] }).toMatchObject([
    { name: 'lender', state: 'wants-hosts', balanceSeconds: expect.closeTo(16, -1) },
    { name: 'rider', state: 'wants-hosts', balanceSeconds: 0 },
  ]);
  const startedAt = Date.now();
  const outputs = rows(48).map(({ n }) => ({ output: n }));
  await working([...labs, [hub, 6, true]], async () => {
    expect(await lender.finished(lendersBag)).toMatchObject(outputs);
    expect(await rider.finished(ridersBag)).toMatchObject(outputs);
  });

  const tookMs = async (server: Server, bag: number) =>
    Date.parse((await server.status(bag)).finishedAt) - startedAt;
  expect(await tookMs(lender, lendersBag)).toBeLessThan(await tookMs(rider, ridersBag));
  const byHub = async (server: Server) =>
    (await server.hosts()).find(({ label }) => label === 'Lent by hub')?.results ?? 0;
  expect(await byHub(lender)).toBeGreaterThan(await byHub(rider));
});

test("administrators exchange keys, and a volunteer runs a peer's task only after opting in", async ({
  another,
  cli,
  page,
  server,
  startCli,
  volunteer,
}) => {
  const physics = await another('physics');
  await page.goto(physics.signInLink);
  await page.getByRole('link', { name: 'Peers' }).click();
  const added = await cli(['peers', 'add', 'Physics lab', physics.url]);
  await page.getByLabel('Name').fill('Biology');
  await page.getByLabel('Address').fill(server.url);
  await page.getByLabel('Its key').fill(added.stdout);
  await page.getByRole('button', { name: 'Add peer' }).click();
  const key = await page.getByText(/^peer_/).innerText();
  expect((await cli(['peers', 'set', 'physics lab', '--key', key])).stdout).toContain(
    'needs no hosts',
  );

  const app = `export default async ({ n }, task) => {
    while (n === 1) await task.checkpoint(n);
    return new TextDecoder().decode(await task.file('data.txt'));
  }`;
  const bag = await physics.submit(app, rows(2), {
    name: 'Orbits',
    policy: 'wq',
    files: { 'data.txt': 'relayed' },
  });
  const visitor = await volunteer();
  const optIn = visitor.getByRole('checkbox', { name: 'Help partner projects' });
  await expect(visitor.getByText('The partners now: Physics lab.')).toBeVisible();
  await expect(visitor.getByRole('status').first()).toHaveText('Waiting for work');
  await expect(optIn).not.toBeChecked();
  expect(await physics.hosts()).toEqual([]);

  await optIn.click();
  await expect(tiles(visitor)).toContainText(/Task 1.*For Physics lab: Orbits/);
  await expect.poll(() => physics.results(bag)).toMatchObject([{ output: 'relayed' }]);
  await expect(page.getByRole('row', { name: /Biology/ })).toContainText('Idle');
  await optIn.click();
  await expect.poll(() => physics.status(bag)).toMatchObject({ tasks: { running: 0, waiting: 1 } });

  startCli(['host', server.url, '--cores', '1', '--help-peers']);
  await expect.poll(() => physics.status(bag)).toMatchObject({ tasks: { running: 1 } });
});
