import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../refusal.ts';
import { parseVerify, quorumOf } from '../verification/mode.ts';
import { CheckpointQuery, SyncRequest } from './host.ts';
import { NewBag } from './new-bag.ts';

const file = { name: 'app.js', hash: 'a'.repeat(64) };
const VALID = [
  [SyncRequest, { cores: 1, benchmark: 1, holding: [], reports: [], wait: true }],
  [CheckpointQuery, { step: '3', progress: '0.5' }],
  [NewBag, NewBag.parse({ name: 'a', app: file, inputs: { file } })],
] as const;

test('with any one field replaced, a message is refused at that field or parses to a fixed point', () => {
  const value = fc.oneof(fc.string(), fc.double(), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(
    fc.constantFrom(...VALID),
    fc.nat(),
    value,
    ([schema, valid], n, junk) => {
      const field = Object.keys(valid)[n % Object.keys(valid).length];
      const parsed = schema.safeParse({ ...valid, [field]: junk });
      if (parsed.success) expect(schema.parse(parsed.data)).toEqual(parsed.data);
      else
        expect(new Set(parsed.error.issues.map((issue) => issue.path[0]))).toEqual(
          new Set([field]),
        );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a verify mode is refused, or asks for a whole number of votes', () => {
  const text = fc.oneof(
    fc.string(),
    fc.string().map((tail) => `quorum:${tail}`),
    fc.nat(12).map((n) => ` Quorum:${n}`),
  );
  const property = fc.property(text, (typed) => {
    const run = () => quorumOf({ verify: parseVerify(typed) });
    if (/^ ?quorum:[1-9] *$/i.test(typed)) expect(run()).toBe(Number(typed.split(':')[1]));
    else expect(run).toThrow(Refusal);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
