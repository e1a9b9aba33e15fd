import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './state-patch.ts';

const BLOCK = 4096;
const blocks = Array.from({ length: 64 }, () => randomBytes(BLOCK));
const stateOf = (start: Uint8Array, places: number[]) =>
  Buffer.concat([start, ...places.map((at) => blocks[at])]);
const patchOf = async (earlier, state) =>
  Buffer.concat(await makePatch(earlier, state, async () => {}));
const layout = fc.tuple(fc.uint8Array({ maxLength: 300 }), fc.array(fc.nat(63), { maxLength: 30 }));

test('a patch gives the state back, and holds only the blocks that are new', () =>
  fc.assert(
    fc.asyncProperty(layout, layout, async (before, after) => {
      const [earlier, state] = [stateOf(...before), stateOf(...after)];
      const patch = await patchOf(earlier, state);
      expect(state.equals(applyPatch(earlier, patch, state.length))).toBe(true);
      const fresh = after[1].filter((at) => !before[1].includes(at));
      expect(Math.floor(patch.length / BLOCK)).toBe(fresh.length);
    }),
    { seed: 1 },
  ));

test('a change of any one byte is carried', async () => {
  const earlier = stateOf(Buffer.of(2), [0, 1, 2]);
  for (const at of [0, 1, 5, BLOCK, 2 * BLOCK + 7, 3 * BLOCK]) {
    const state = Buffer.from(earlier);
    state[at] ^= 1;
    expect(state.equals(applyPatch(earlier, await patchOf(earlier, state), Infinity))).toBe(true);
  }
});

test('a patch is refused on another state, when cut or padded, and over the limit', async () => {
  const [earlier, state] = [stateOf(Buffer.of(), [0, 1]), stateOf(Buffer.of(2), [0, 1, 2])];
  const patch = await patchOf(earlier, state);
  const other = Buffer.from(earlier).fill(earlier[9] ^ 1, 9, 10);
  expect(applyPatch(other, patch, Infinity)).toBeUndefined();
  expect(applyPatch(earlier.subarray(BLOCK), patch, Infinity)).toBeUndefined();
  expect(applyPatch(earlier, Buffer.concat([patch, Buffer.of(0)]), Infinity)).toBeUndefined();
  expect(applyPatch(earlier, patch, state.length - 1)).toBeUndefined();
  for (const length of [0, 7, 12, patch.length - 1]) {
    expect(applyPatch(earlier, patch.subarray(0, length), Infinity)).toBeUndefined();
  }
});
