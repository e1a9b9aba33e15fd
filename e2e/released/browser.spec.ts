import { expect } from '../testing/fixtures.ts';
import { resultsOf } from './facts.ts';
import { factsOf, indexedDbOf, RELEASES, test } from './fixture.ts';
import { plantIndexedDb } from './indexed-db.ts';

for (const release of RELEASES) {
  test.describe(`the IndexedDB of ${release}`, () => {
    test.use({ origin: { release, kept: 'database', engine: 'PGlite' } });

    test('keeps its volunteer, who sends its results and resumes its task', async ({
      page,
      server,
    }) => {
      const { bags, browser } = factsOf(release);
      const { held, finished, ...others } = bags;
      for (const { id } of Object.values(others)) await server.act(id, 'pause');
      const dump = indexedDbOf(release);
      await plantIndexedDb(page, server.url, dump);
      const requested: string[] = [];
      page.on('request', (request) => requested.push(request.url()));
      await page.goto(server.url);

      await server.finished(held.id);
      expect(await resultsOf(server, held.id)).toEqual(held.straight);
      // The release gave out each task's only attempt, so the page used what it had stored.
      const logs = [];
      for (const { index } of held.straight) {
        const { attempts } = await server.story(held.id, index);
        expect(attempts).toMatchObject([{ hostId: browser.hostId, state: 'finished' }]);
        logs.push(attempts[0].log);
      }
      const fresh = 'from turn 0\n';
      expect(logs).toEqual([fresh, `${fresh}from turn ${browser.step}\n`, fresh]);

      const cached = Object.keys(dump.stores.files);
      expect(cached).not.toEqual([]);
      expect(requested.filter((url) => cached.some((hash) => url.includes(hash)))).toEqual([]);
      await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(browser.name);
      const cpuUse = page.getByRole('slider', { name: 'CPU use' });
      await expect(cpuUse).toHaveValue(String(browser.cpuPercent));
    });
  });
}
