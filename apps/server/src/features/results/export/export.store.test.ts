import { text } from 'node:stream/consumers';
import { NOTES_HEADER, notesIn } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { onOneDatabase } from '../../../testing/databases.ts';
import { error, result } from '../../../testing/scripted-host.ts';
import { numbered } from '../../../testing/world.ts';
import { exportResults } from './export.ts';

onOneDatabase((world) => {
  test.each(['csv', 'jsonl', 'xlsx', 'parquet'])(
    'the %s of a finished bag breaks off if a retry takes a row away',
    async (format) => {
      const bag = await world.submit(numbered(1));
      const host = await world.host({ headers: await world.signIn() });
      await host.sync();
      for (let tries = 0; tries < 10 && host.held.length > 0; tries++) await host.finish(error);
      const begun = await exportResults(world.backend, bag, { format, from: 0 });
      await world.act(bag, 'retry');
      await expect(text(begun.bytes)).rejects.toThrow(
        /cut short, after 0 of 1 rows|changed during/,
      );
    },
  );

  async function exported(bag, query) {
    const reply = await world.request(`/bags/${bag}/results?${query}`);
    return { notes: notesIn(reply.headers.get(NOTES_HEADER)), body: await reply.text() };
  }

  test('a partial export names the rows that it lacks, and an unordered one passes over them', async () => {
    const bag = await world.submit(numbered(6));
    const host = await world.host({ cores: 6, headers: await world.signIn() });
    await host.sync();
    await host.sync(
      host.held.filter(({ index }) => [1, 2, 4].includes(index)).map((lease) => result(lease)),
    );
    expect(await exported(bag, 'format=csv')).toEqual({
      notes: ['This export lacks 3 of the 6 rows, which have not finished: 0, 3, 5.'],
      body: 'index,n,output\n1,1,2\n2,2,4\n4,4,8\n',
    });
    const indexes = async (query) => (await world.results(bag, query)).map(({ index }) => index);
    expect(await indexes('settled=true')).toEqual([]);
    expect(await indexes('unordered=true&rows=0-1,3-')).toEqual([1, 4]);
  });

  test("a reduce's result is kept apart from the rows", async () => {
    const bag = await world.submit(numbered(2), {
      reduce: { app: await world.upload('sum.js', 'export default () => 0') },
    });
    const host = await world.host({ cores: 2, headers: await world.signIn() });
    while ((await world.status(bag)).state !== 'done')
      await host.finish((lease) => result(lease, lease.index === 2 ? 10 : 5));
    expect(await exported(bag, 'format=csv')).toEqual({
      notes: [expect.stringMatching(/--reduced exports it. It gave 10$/)],
      body: 'index,n,output\n0,0,5\n1,1,5\n',
    });
    expect((await exported(bag, 'format=csv&reduced=true')).body).toBe(
      'index,id,output\n2,reduce,10\n',
    );
    expect((await world.call(`/bags/${bag}/table`)).rows).toHaveLength(2);
    expect(await world.call(`/bags/${bag}/points?columns=["output"]`)).toEqual({
      points: [
        [0, 5],
        [1, 5],
      ],
      read: 2,
      of: 2,
    });
  });

  test('the rows of a request keep their digits and their order, there and back', async () => {
    const row = '{"40":18446744073709551615,"7":{"$number":"NaN"}}';
    const app = JSON.stringify(await world.upload('app.js', 'export default () => 0'));
    const body = `{"app":${app},"inputs":{"rows":[${row}]}}`;
    const bag = await world.call('/bags', {
      body,
      headers: { 'content-type': 'application/json' },
    });
    expect(bag.reading).toEqual(['Columns: 40 (integer), 7 (number).']);
    expect(await (await world.request(`/bags/${bag.id}/tasks/0`)).text()).toContain(
      `"input":${row}`,
    );
  });

  test("a bag's column types hold for the rows that it gets later", async () => {
    const bag = await world.submit([], { inputs: { grid: ['v=3.10'], columns: { v: 'text' } } });
    await world.call(`/bags/${bag}/extend`, { json: { inputs: { grid: ['v=3.20'] } } });
    expect((await world.story(bag, 1)).input).toEqual({ v: '3.20' });
  });
});
