import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileBatches, read, refusalOf } from './testing/read.ts';

test('any JSON values come through as JSON.parse reads them', async () => {
  const safe = fc.jsonValue().filter((value) => !/\d{16}/.test(JSON.stringify(value)));
  const values = fc.sample(safe, { seed: 1, numRuns: 500 });
  const expected = JSON.parse(JSON.stringify(values));
  expect(await read('a.json', JSON.stringify(values, null, 2))).toEqual(expected);
  const lines = values.map((value) => JSON.stringify(value)).join('\r\n\r\n');
  expect(await read('a.JSONL', `\ufeff${lines}`)).toEqual(expected);
});

test('long whole numbers, NaN and the order of keys come through as written', async () => {
  const line = '{"40":-9007199254740993,"7":[2.0,1e+20,{"$number":"NaN"}],"x":Infinity,"n":1e6}';
  const json = line.replace('Infinity', '{"$number":"Infinity"}').replace('1e6', '1000000');
  expect(await fileBatches('a.jsonl', line)).toEqual([[{ json, cost: 1 }]]);
});

test('a key that holds a fraction is a float in every row, unless its type is json', async () => {
  const texts = async (options) =>
    (await fileBatches('a.json', '[{"x":1},{"x":0.5}]', options)).flat().map(({ json }) => json);
  expect(await texts()).toEqual(['{"x":1.0}', '{"x":0.5}']);
  expect(await texts({ columns: { x: 'json' } })).toEqual(['{"x":1}', '{"x":0.5}']);
});

test('__proto__ is a key like any other', async () => {
  const json = '{"__proto__":{"cost":5}}';
  expect(await fileBatches('a.jsonl', json)).toEqual([[{ json, cost: 1 }]]);
});

test('nesting may reach the limit, and a flood of brackets stops there', async () => {
  expect(await read('a.json', '[[[1]]]', { nestingDepth: 2 })).toEqual([[[1]]]);
  expect(await refusalOf(read('a.json', '['.repeat(100_000)))).toContain('nestingDepth (64)');
});

test.each([
  ['a.json', '{"rows": [1]}', 'line 1: a .json file holds one array'],
  ['a.json', '[1]\n[2]', 'rename it to .jsonl'],
  ['a.json', '[1,\nnone]', 'line 2, item 2: not valid JSON'],
  ['a.json', '[1,]', 'not valid JSON'],
  ['a.json', '[1, 2', 'cut short'],
  ['a.json', '[1e999]', "out of a number's range"],
  ['a.json', '[{"n":1,"n":2}]', 'the key "n" comes twice'],
  ['a.jsonl', '{"n":1}\n{"n":2\n{"n":3}', 'line 2: the value is not complete'],
  ['a.jsonl', '1\n"cut', 'line 2: not valid JSON'],
  ['a.jsonl', '1\ntru', 'line 2: not valid JSON'],
  ['a.jsonl', '1\n007', 'line 2'],
  ['a.jsonl', '[{"n":1},{"n":2}]', 'rename it to .json'],
])('%s holding %j is refused', async (name, content, message) => {
  expect(await refusalOf(read(name, content))).toContain(message);
});
