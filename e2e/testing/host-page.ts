import { expect, type FrameLocator, type Page } from '@playwright/test';

export const tiles = (page: Page) => page.getByRole('list', { name: 'Running tasks' });
export const status = (page: Page) => page.getByRole('status').first();

/** The embed ignores a click while the browser is unsure that it is in plain sight, as after a layout. */
export async function startEmbed(embed: FrameLocator) {
  const start = embed.getByRole('button', { name: 'Start computing' });
  await expect(start).toBeEnabled();
  await expect(async () => {
    if (await start.isVisible()) await start.click({ timeout: 5000 });
    await expect(embed.getByRole('status')).toHaveText('Computing', { timeout: 5000 });
  }).toPass({ timeout: 60_000 });
}

/** How many records one of the host's IndexedDB stores holds. */
export function stored(page: Page, store: string) {
  return page.evaluate(async (name) => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('tabgrid'));
    return settled(database.transaction(name).objectStore(name).count());
  }, store);
}

/** For each attempt that the stored tally has on a core, how many pages have died with it. */
export function storedDeaths(page: Page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('tabgrid'));
    const tally = await settled(database.transaction('tally').objectStore('tally').get('only'));
    return tally?.crashes.map(({ deaths }) => deaths);
  });
}

/** Loses every IndexedDB write that this page makes from now on, as a reload can lose the last ones. */
export function loseWrites(page: Page) {
  return page.evaluate(() => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
}

/** A battery whose plug the test pulls, by an event named `plug`. */
export function fitBattery() {
  const battery = Object.assign(new EventTarget(), { charging: true });
  Object.assign(Navigator.prototype, { getBattery: async () => battery });
  addEventListener('plug', () => {
    battery.charging = !battery.charging;
    battery.dispatchEvent(new Event('chargingchange'));
  });
}
