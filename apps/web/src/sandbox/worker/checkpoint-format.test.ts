import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeCheckpoint, encodeCheckpoint, hashOfCheckpoint } from './checkpoint-format.ts';

const around = (state) => ({ step: 7, random: [1, -2, 3, 4], state });
const roundTrip = (state) => decodeCheckpoint(encodeCheckpoint(around(state)));

test('what JSON would change comes back from a checkpoint as it was', () => {
  const state = {
    numbers: [Number.NaN, -0, Number.NEGATIVE_INFINITY, 2n ** 80n, undefined],
    spins: Int8Array.of(1, -1, 1),
    field: Float64Array.of(0.1, Number.NaN, -0),
    big: BigUint64Array.of(2n ** 64n - 1n),
    empty: new Uint8Array(),
    seen: new Map([[1n, new Set(['a', 'half a pair: \ud83d', '😀'])]]),
  };
  expect(roundTrip(state)).toStrictEqual(around(state));
});

test('any plain value comes back from a checkpoint', () => {
  const key = fc.string().filter((name) => name !== '__proto__');
  const kinds = { withBigInt: true, withMap: true, withSet: true, withTypedArray: true };
  fc.assert(
    fc.property(fc.anything({ ...kinds, key }), (state) => {
      expect(roundTrip(state)).toEqual(around(state));
    }),
    { seed: 1 },
  );
});

test('views of one buffer still share it', () => {
  const whole = Uint16Array.of(1, 2, 3, 4);
  const { state } = roundTrip({ whole, tail: whole.subarray(2) });
  state.tail[0] = 9;
  expect([...state.whole]).toEqual([1, 2, 9, 4]);
});

test('a typed array takes little more than its own size', () => {
  expect(encodeCheckpoint(around(new Uint8Array(100_000))).length).toBeLessThan(100_200);
});

test('version 1 stays readable', () => {
  const text =
    '[{"step":1,"random":2,"state":3},5,[1,1,1,1],["Uint8Array",4],["ArrayBuffer",5],[6,7],0,2]';
  const bytes = Uint8Array.of(1, 0, 0, 0, text.length, ...Buffer.from(text), 10, 20);
  const expected = { step: 5, random: [5, 5, 5, 5], state: Uint8Array.of(10, 20) };
  expect(decodeCheckpoint(bytes)).toEqual(expected);
});

test('a state that cannot be saved is refused with its path', () => {
  expect(() => encodeCheckpoint(around({ rules: [() => 1] }))).toThrow(
    /cannot save state\.rules\[0\] .*function/,
  );
});

test('bytes that are cut short, or of another version, are no checkpoint', () => {
  const bytes = encodeCheckpoint(around(Uint8Array.of(1, 2, 3)));
  for (let length = 0; length < bytes.length; length++) {
    expect(decodeCheckpoint(bytes.slice(0, length))).toBeUndefined();
  }
  expect(decodeCheckpoint(bytes.with(0, 3))).toBeUndefined();
});

const timed = (wallMs, state = 1) =>
  encodeCheckpoint({
    ...around(state),
    sources: { ambient: [1], wallMs, monotonicMs: null, replays: [] },
  });

test('the clocks come back, are no part of the hash, and cannot be set past the age of their task', () => {
  expect(decodeCheckpoint(timed(12.5)).sources).toMatchObject({ wallMs: 12.5, monotonicMs: null });
  expect(hashOfCheckpoint(timed(12.5))).toBe(hashOfCheckpoint(timed(9000)));
  expect(hashOfCheckpoint(timed(12.5))).not.toBe(hashOfCheckpoint(timed(12.5, 2)));
  expect(decodeCheckpoint(timed(1e12), 500).sources.wallMs).toBe(500);
});

test("a NaN's bits are no part of the hash, unless its buffer also holds integers", () => {
  const nan = (high) => new Float64Array(Uint32Array.of(0, high).buffer);
  const [x86, arm] = [nan(0xfff80000), nan(0x7ff80000)];
  const hashOf = (state) => hashOfCheckpoint(encodeCheckpoint(around(state)));
  expect(hashOf(x86)).toBe(hashOf(arm));
  expect(roundTrip([x86, new Uint32Array(x86.buffer)]).state[1][1]).toBe(0xfff80000);
});
