import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Unavailable } from '../connection/faults.ts';
import { follow } from './follow.ts';
import { jsonLines, moduleOf } from './texts.ts';

const line = (index) => `{"index":${index},"input":${index},"output":"r${index}"}\n`;
const quiet = { onProgress() {} };

/** A server of three rows, whose first reply breaks off in the middle of the second. */
function flaky(state) {
  let calls = 0;
  return {
    api: {
      getBag: async () => ({ id: 1, state, createdAt: 'then', tasks: { done: 3, failed: 0 } }),
    },
    async *results(_, { from }) {
      const rest = Buffer.from([0, 1, 2].slice(from).map(line).join(''));
      if (calls++ > 0) return yield rest;
      yield rest.slice(0, line(0).length + 9);
      throw new Unavailable('the connection broke');
    },
  };
}

test('a broken connection neither repeats a row nor loses one', async () => {
  const outputs = [];
  for await (const row of follow(flaky('done'), 1, quiet)) outputs.push(row.output);
  expect(outputs).toEqual(['r0', 'r1', 'r2']);
});

test('a done bag whose rows do not come throws', async () => {
  const server = { ...flaky('done'), async *results() {} };
  await expect(follow(server, 1, quiet).next()).rejects.toThrow('after 0 of 3 rows');
});

test('a cancelled bag gives what it has, and then throws', async () => {
  const rows = follow(flaky('cancelled'), 1, quiet);
  for (const index of [0, 1, 2]) expect((await rows.next()).value).toMatchObject({ index });
  await expect(rows.next()).rejects.toThrow('Bag 1 was cancelled.');
});

test('a server that has never answered is not waited for', async () => {
  const getBag = () => Promise.reject(new Unavailable('nothing is listening there'));
  await expect(follow({ api: { getBag } }, 1, quiet).next()).rejects.toThrow(
    'nothing is listening',
  );
});

test('a signal ends the waiting with its reason', async () => {
  const stop = new AbortController();
  const rows = follow(flaky('running'), 1, { ...quiet, signal: stop.signal });
  await rows.next();
  stop.abort(new Error('enough'));
  await expect(rows.next()).rejects.toThrow('enough');
});

test.each([
  [{ x: [undefined] }, 'undefined at 0'],
  [undefined, 'undefined,'],
  [{ x: new Float64Array(1) }, 'a Float64Array at x'],
  [{ x: new Date(0) }, 'a Date at x'],
  [new Map(), 'a Map,'],
])('an input that JSON would change is refused by its place: %o', async (row, fault) => {
  await expect(text(jsonLines([1, row]))).rejects.toThrow(`Input 1 has ${fault}`);
});

test('rows of any JSON value become lines', async () => {
  const rows = [{ a: [1, null], absent: undefined }, 'two\nlines', null, 2n ** 64n, Number.NaN];
  expect(await text(jsonLines(rows))).toBe(
    '{"a":[1,null]}\n"two\\nlines"\nnull\n18446744073709551616\n{"$number":"NaN"}\n',
  );
});

test('a function whose text is not an expression is refused', () => {
  for (const app of [Math.sqrt, (() => 1).bind(null), { method() {} }.method])
    expect(() => moduleOf(app)).toThrow('cannot be sent as text');
});
