import type { Page } from '@playwright/test';

export const tiles = (page: Page) => page.getByRole('list', { name: 'Running tasks' });
export const status = (page: Page) => page.getByRole('status').first();

/** How many records one of the host's IndexedDB stores holds. */
export function stored(page: Page, store: string) {
  return page.evaluate(async (name) => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('tabgrid'));
    return settled(database.transaction(name).objectStore(name).count());
  }, store);
}
