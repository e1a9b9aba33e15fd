// Brings a release's server and real browsers to the state that the fixtures keep.
import { type Browser, expect, type Page } from '@playwright/test';
import { Api } from '../../testing/api.ts';
import { startComputing } from '../../testing/fixtures.ts';
import { stored } from '../../testing/host-page.ts';
import type { Server } from '../../testing/server.ts';
import { type BagName, resultsOf, volunteersOf } from '../facts.ts';
import { dumpIndexedDb } from '../indexed-db.ts';
import { enrol } from './account.ts';
import { submitBag } from './bags.ts';

const HALF_DONE = ['js', 'python', 'wasi', 'workflow'] as const;
const NAMES: BagName[] = ['finished', 'oneVote', ...HALF_DONE, 'held'];
const RETURNING = 'North lab';
/** A throttled host stretches a long task until it has been saved. */
const CPU_PERCENT = 20;

const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 45_000, intervals: [50] });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function volunteer(browser: Browser, server: Server, { name = '', cpuPercent = 100 } = {}) {
  const page = await (await browser.newContext()).newPage();
  // The functions that tsx compiles call this helper, and some of them are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  // The held bag needs a core for each of its three tasks, however few this machine has.
  await page.addInitScript("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 })");
  await page.goto(server.url);
  await page.getByRole('slider', { name: 'CPU use' }).fill(String(cpuPercent));
  await startComputing(page);
  if (name) {
    const form = page.getByRole('form', { name: 'Name and team' });
    await form.getByLabel('Name').fill(name);
    await form.getByLabel('Team').fill('Example team');
    await form.getByRole('button', { name: 'Save' }).click();
  }
  return page;
}

async function storiesOf(api: Api, bagId: number) {
  const { tasks } = await api.status(bagId);
  return Promise.all(Array.from({ length: tasks.total }, (_, index) => api.story(bagId, index)));
}

async function progressOf(api: Api, id: number) {
  const stories = await storiesOf(api, id);
  return {
    id,
    done: stories.filter(({ state }) => state === 'done').map(({ index }) => index),
    untried: stories.filter(({ attempts }) => attempts.length === 0).map(({ index }) => index),
    checkpoints: stories.flatMap(({ index, attempts }) =>
      attempts.flatMap(({ keptStep }) => (keptStep ? { index, step: keptStep } : [])),
    ),
  };
}

/** Runs each bag without a break, on a server of its own, to learn the right results. */
export async function runStraight(browser: Browser, server: Server) {
  const page = await volunteer(browser, server);
  const straight = {};
  for (const name of NAMES) {
    const id = await submitBag(server, name, { verify: 'none' });
    await server.finished(id);
    for (const { attempts } of await storiesOf(server, id)) {
      expect(attempts).toMatchObject([{ state: 'finished', resumedAtStep: null }]);
    }
    straight[name] = await resultsOf(server, id);
  }
  await page.context().close();
  return straight;
}

/** A visitor stops as soon as the server holds a checkpoint. The bag is left paused. */
async function leaveHalfDone(browser: Browser, server: Server, id: number) {
  const checkpoints = async () => (await progressOf(server, id)).checkpoints;
  const page = await volunteer(browser, server, { cpuPercent: CPU_PERCENT });
  // Python's first save comes after one turn, because starting the interpreter takes so long.
  await soon(async () => (await checkpoints())[0]?.step ?? 0).toBeGreaterThan(1);
  await press(page, 'Stop');
  await soon(async () => (await server.status(id)).tasks.running).toBe(0);
  await page.context().close();
  await server.act(id, 'pause');
  expect(await checkpoints()).toHaveLength(1);
}

/** The page takes a bag's tasks and can send nothing of them, so their work is only in IndexedDB. */
async function cutOff(page: Page, server: Server, id: number) {
  await page.route('**/api/v1/host/**', (route) => {
    const request = route.request();
    const asksForWork = request.url().endsWith('/sync') && !request.postDataJSON().reports.length;
    return asksForWork || request.method() === 'GET' ? route.continue() : route.abort();
  });
  await startComputing(page, 3);
  const stores = ['deliveries', 'outbox', 'checkpoints'];
  await soon(() => Promise.all(stores.map((store) => stored(page, store)))).toEqual([1, 1, 1]);
  const indexedDb = await dumpIndexedDb(page);
  await page.route('**/api/v1/**', (route) => route.abort());
  expect(Object.keys(indexedDb.stores.checkpoints)).toHaveLength(1);
  expect(await progressOf(server, id)).toMatchObject({ done: [], checkpoints: [] });
  return indexedDb;
}

export async function populate(browser: Browser, server: Server) {
  const account = await enrol(server);
  const member = Object.assign(new Api(account.token), { url: server.url });
  const ids = {} as Record<BagName, number>;

  const north = await volunteer(browser, server, { name: RETURNING, cpuPercent: CPU_PERCENT });
  const south = await volunteer(browser, server, { name: 'South lab' });
  ids.finished = await submitBag(member, 'finished');
  await server.finished(ids.finished);
  await press(south, 'Stop');
  await soon(async () => (await server.status(ids.finished)).hosts).toBe(1);

  ids.oneVote = await submitBag(member, 'oneVote');
  const votes = async () => (await server.story(ids.oneVote, 0)).attempts;
  await soon(votes).toMatchObject([{ state: 'finished' }]);
  const [{ hostId }] = await votes();
  await server.act(ids.oneVote, 'pause');
  await press(north, 'Stop');

  for (const name of HALF_DONE) {
    ids[name] = await submitBag(member, name);
    await leaveHalfDone(browser, server, ids[name]);
  }

  ids.held = await submitBag(member, 'held');
  const indexedDb = await cutOff(north, server, ids.held);
  const [{ step }] = Object.values(indexedDb.stores.checkpoints) as { step: number }[];

  for (const name of ['oneVote', ...HALF_DONE] as const) await server.act(ids[name], 'resume');
  const bags = {};
  for (const name of NAMES) bags[name] = await progressOf(server, ids[name]);
  return {
    bags,
    account,
    volunteers: await volunteersOf(server),
    browser: { name: RETURNING, hostId, cpuPercent: CPU_PERCENT, step },
    indexedDb,
  };
}
