import { expect, type Page } from '@playwright/test';
import { startComputing } from './fixtures.ts';
import { stored } from './host-page.ts';

/** Each turn takes 20 ms on any machine, and the sum is the last four bytes of a saved state. */
export const SUMMING = `export default async function run({ turns }, task) {
  const state = task.restored ?? { turn: 0, sum: new Uint32Array(1) };
  while (state.turn < turns) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    state.sum[0] += state.turn++;
    await task.checkpoint(state, state.turn / turns);
  }
  return state.sum[0];
}`;

export const sumOf = (turns: number) => (turns * (turns - 1)) / 2;

/** A new visitor stays until the server has a state of task 0 that it made. Returns its host's id. */
export async function leaveAfterSaving(
  { server, browser },
  bag: number,
  prepare?: (page: Page) => unknown,
) {
  const context = await browser.newContext();
  const page: Page = await context.newPage();
  await prepare?.(page);
  await page.goto(server.url);
  // Throttled, so that a task outlasts every visit however fast the machine is.
  await page.getByRole('slider', { name: 'CPU use' }).fill('50');
  const registered = page.waitForResponse(/\/api\/v1\/hosts$/);
  await startComputing(page);
  const { hostId } = await (await registered).json();
  const own = async () =>
    (await server.story(bag, 0)).attempts.filter((each) => each.hostId === hostId);
  const hasMade = ({ segments, keptStep }) =>
    segments ? segments.to > segments.checkedTo : keptStep > 0;
  await expect
    .poll(async () => (await own()).some(hasMade), { intervals: [100], timeout: 180_000 })
    .toBe(true);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect
    .poll(async () => (await own()).map(({ state }) => state), { intervals: [100] })
    .not.toContain('leased');
  await context.close();
  return hostId as number;
}

/** For a task that ends only once it is resumed. Its bag asks for a second run, resumed at another step. */
export async function reloadUntilDone(server, bag: number, page) {
  await expect.poll(() => stored(page, 'checkpoints')).toBe(1);
  await page.reload();
  await expect
    .poll(async () => (await server.story(bag, 0)).attempts.map(({ state }) => state))
    .toContain('finished');
  const isDone = async () => (await server.status(bag)).state === 'done';
  await expect
    .poll(async () => (await isDone()) || (await stored(page, 'checkpoints')) === 1)
    .toBe(true);
  if (!(await isDone())) await page.reload();
}
