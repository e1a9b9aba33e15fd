import { randomUUID } from 'node:crypto';
import { MAX_HELD, MAX_RESULT_FILES, MissingFiles, Statement, SyncRequest } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { onOneDatabase } from '../../testing/databases.ts';
import { PeersReply } from '../peers/exchange.ts';

/** The place of every list and record in a JSON Schema, and whether it has a bound. */
function* containers(node, path = '') {
  if (typeof node !== 'object' || node === null) return;
  const types = [node.type].flat();
  if (types.includes('array')) yield { path, bounded: 'maxItems' in node };
  if (types.includes('object') && node.additionalProperties) {
    yield { path, bounded: 'maxProperties' in node };
  }
  for (const [key, child] of Object.entries(node)) {
    if (key !== 'responses') yield* containers(child, `${path}/${key}`);
  }
}

const unbounded = (schema) =>
  [...containers(schema)].filter(({ bounded }) => !bounded).map(({ path }) => path);
const described = (schema) => z.toJSONSchema(schema, { io: 'input' });
const greeting = { cores: 1, benchmark: 1, holding: [], wait: false };
const reportOf = (files) => ({
  attemptId: randomUUID(),
  computeMs: 1,
  outcome: 'result',
  output: '1',
  files,
});

test('the walk finds a list and a record that have no bound, however deep', () => {
  const inner = z.union([z.null(), z.object({ list: z.array(z.int()).optional() })]);
  const schema = z.object({ outer: z.array(inner).max(1), record: z.record(z.string(), z.int()) });
  expect(unbounded(described(schema))).toEqual([
    '/properties/outer/items/anyOf/1/properties/list',
    '/properties/record',
  ]);
});

test("every list in a peer's replies is bounded", () => {
  expect([PeersReply, MissingFiles, Statement].map(described).flatMap(unbounded)).toEqual([]);
});

test('a list that is too long is refused before any item is read', () => {
  let reads = 0;
  const item = {
    get name() {
      return String(reads++);
    },
  };
  const reports = [reportOf(new Array(MAX_RESULT_FILES + 1).fill(item))];
  const { error } = SyncRequest.safeParse({ ...greeting, reports });
  expect(error?.issues).toMatchObject([{ code: 'too_big', path: ['reports', 0, 'files'] }]);
  expect(reads).toBe(0);
});

test('each of many lists within a list is read only as far as its first fault', () => {
  const reports = new Array(MAX_HELD).fill(reportOf(new Array(100).fill(0)));
  expect(SyncRequest.safeParse({ ...greeting, reports }).error?.issues.length).toBe(MAX_HELD);
});

onOneDatabase((world) => {
  test('every list and record in every request is bounded', async () => {
    const api = await world.call('/openapi.json');
    expect(unbounded(api.paths)).toEqual([]);
    expect([...containers(api)].map(({ path }) => path)).toContainEqual(
      expect.stringMatching(/host\/sync.*reports.*files$/),
    );
  });

  test('a sync with a million files, or with many unknown keys, gets a short refusal', async () => {
    const host = await world.host();
    await expect(
      host.send({ ...greeting, reports: [reportOf(new Array(1e6).fill(0))] }),
    ).rejects.toThrow(/^400 reports.0.files: must have at most .{0,100}$/);
    const abilities = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`k${n}`, 0]));
    await expect(host.send({ ...greeting, reports: [], abilities })).rejects.toThrow(
      /^400 abilities: has no field .{0,500}$/,
    );
  });
});
