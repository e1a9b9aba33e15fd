import { Api } from '../testing/api.ts';
import { expect } from '../testing/fixtures.ts';
import { sha256 } from './archives.ts';
import { type BagFacts, type Facts, resultsOf, volunteersOf } from './facts.ts';
import { factsOf, RELEASES, test } from './fixture.ts';

/** Each app logs this unless it is given a checkpoint. */
const FRESH_START = 'from turn 0\n';

async function expectResults(api: Api, bagId: number, expected: BagFacts['straight']) {
  expect(await resultsOf(api, bagId)).toEqual(expected);
  for (const { hash } of expected.flatMap(({ files }) => files)) {
    const file = await api.request(`/bags/${bagId}/files/${hash}`);
    expect(sha256(Buffer.from(await file.arrayBuffer()))).toBe(hash);
  }
}

async function expectAccount(url: string, { account, bags }: Facts) {
  const { email, name, password, project, token } = account;
  const signIn = await fetch(`${url}/api/v1/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email, password }),
  });
  const cookie = signIn.headers.get('set-cookie')?.split(';')[0] ?? '';
  const session = await fetch(`${url}/api/v1/session`, { headers: { cookie } });
  expect(await session.json()).toMatchObject({
    account: { email, name, projects: [{ slug: project, role: 'member' }] },
  });
  const member = Object.assign(new Api(token), { url });
  expect(await member.bags()).toHaveLength(Object.keys(bags).length);
}

async function expectResumed(api: Api, { id, checkpoints, untried }: BagFacts) {
  expect(checkpoints).toHaveLength(1);
  const [{ index, step }] = checkpoints;
  const [, resumed, ...others] = (await api.story(id, index)).attempts;
  expect(resumed).toMatchObject({ state: 'finished', resumedAtStep: step });
  expect(resumed.log).not.toContain(FRESH_START);
  expect(others).toEqual([]);
  const [fresh] = (await api.story(id, untried[0])).attempts;
  expect(fresh.log).toContain(FRESH_START);
}

for (const release of RELEASES) {
  for (const kept of ['database', 'backup'] as const) {
    for (const engine of ['PGlite', 'Postgres'] as const) {
      test.describe(`the ${kept} of ${release} on ${engine}`, () => {
        test.use({ origin: { release, kept, engine } });

        test('is whole, and a browser finishes its bags', async ({ server, volunteer }) => {
          test.setTimeout(240_000);
          const facts = factsOf(release);
          const { finished, oneVote, js, python, wasi, workflow } = facts.bags;
          const bags = Object.values(facts.bags);

          for (const { id, straight, done } of bags) {
            const results = straight.filter(({ index }) => done.includes(index));
            await expectResults(server, id, results);
          }
          expect(await server.status(finished.id)).toMatchObject({ state: 'done' });
          expect((await server.story(finished.id, 0)).verification?.by).toBe('agreement');
          expect(await volunteersOf(server)).toEqual(facts.volunteers);
          await expectAccount(server.url, facts);
          expect(await server.get(`/bags/${finished.id}/scenario`)).toMatchObject({
            measured: {
              gaps: expect.arrayContaining([expect.stringContaining('kept no history')]),
            },
          });

          // With one core, one worker runs several tasks of each stored module in a row.
          await volunteer({ cores: 1 });
          for (const { id, straight } of bags) {
            await server.finished(id, 180_000);
            await expectResults(server, id, straight);
          }
          for (const bag of [js, python, wasi, workflow]) await expectResumed(server, bag);

          const { verification, attempts } = await server.story(oneVote.id, 0);
          // The referee runs it too, unless it has already tied one of the two.
          expect([2, 3]).toContain(attempts.length);
          expect(verification?.hosts).toContain(facts.browser.hostId);
          const credit = (all: Facts['volunteers']) =>
            all.find(({ name }) => name === facts.browser.name)?.credit ?? 0;
          await expect
            .poll(async () => credit(await volunteersOf(server)))
            .toBeGreaterThan(credit(facts.volunteers));
        });
      });
    }
  }
}
