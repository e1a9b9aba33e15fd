import { expect, test } from 'vitest';
import { bags } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { APP, numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const preview = (inputs) => world.call('/projects/main/preview', { json: { inputs } });

  test('a preview gives the types, the first rows and the sums of all rows', async () => {
    const rows = numbered(20).map(({ n }) => `${n};00${n};${n + 1}`);
    const file = await world.upload('rows.csv', `n;code;cost\n${rows.join('\n')}`);
    const seen = await preview({ file });
    expect(seen).toMatchObject({ tasks: 20, totalCost: 210, greatestCost: 20, isWorkflow: false });
    expect(seen.columns).toEqual([
      { name: 'n', types: ['integer'] },
      { name: 'code', types: ['text'] },
      { name: 'cost', types: ['integer'] },
    ]);
    expect(seen.rows[7]).toEqual(['7', '"007"', '8']);
    expect((await preview({ rows: [{ a: [1] }, { a: null, b: true }] })).rows).toEqual([
      ['[1]', null],
      ['null', 'true'],
    ]);
    const bad = await world.upload('bad.csv', 'n,cost\n1,1\n2,3,4\n');
    await expect(preview({ file: bad })).rejects.toThrow(/^400 bad\.csv.*row 3/);
    expect(await world.backend.db.$count(bags)).toBe(0);
  });

  test('a trial is the app that a bag would run, and is not sent twice', async () => {
    const bag = { app: await world.upload('app.js', APP), inputs: { grid: ['n=5..7'] } };
    const build = async (json) =>
      (await world.request('/projects/main/trial', { json: { bag, ...json } })).formData();
    const parts = await build({ index: 2 });
    const trial = JSON.parse(parts.get('trial'));
    expect(trial).toMatchObject({ index: 2, input: '{"n":7}', cost: 1 });

    await world.submit(numbered(1));
    const [{ app }] = (await (await world.host()).sync()).bags;
    expect(await parts.get(app.hash).text()).toBe(await world.backend.files.readText(app.hash));
    expect([...(await build({ have: [app.hash] })).keys()]).toEqual(['trial']);
    await expect(world.call('/projects/main/trial', { json: { bag, index: 3 } })).rejects.toThrow(
      /Task 3 is past the end of 3 inputs/,
    );
  });

  test('an estimate counts the hosts that suit, their checks and the bags already running', async () => {
    const work = { tasks: 100, workSeconds: 400, longestSeconds: 4, verify: 'quorum:2' };
    const estimate = (change = {}) =>
      world.call('/projects/main/estimate', { json: { ...work, ...change } });
    await (await world.host({ cores: 2 })).sync();
    expect(await estimate()).toMatchObject({ seconds: null, hosts: 1 });
    await (await world.host({ cores: 2 })).sync();
    expect((await estimate()).seconds).toBeCloseTo(200);
    expect(await estimate({ requires: { webgpu: true } })).toMatchObject({ hosts: 0 });
    await world.submit(numbered(5));
    expect((await estimate()).seconds).toBeCloseTo(400);
  });
});
