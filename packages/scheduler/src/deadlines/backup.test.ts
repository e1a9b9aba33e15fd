import { randomInt, randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { policyNamed } from '../policies/registry.ts';
import { bestBackup } from './backup.ts';

const PRIMARY_HOST = 0;

/** Every start on every core, tick by tick. Half ticks too, which no boundary schedule has. */
function everySchedule(cores, window) {
  const found = [];
  for (const { slots, timeMs } of cores) {
    for (let from = window.from; from + timeMs <= window.to; from += 0.5) {
      let [fits, overlap] = [true, 0];
      for (let tick = from; tick < from + timeMs; tick += 0.5) {
        const there = slots.filter((slot) => slot.from <= tick && tick < slot.to);
        fits &&= there.every(({ insures }) => insures !== undefined && insures !== PRIMARY_HOST);
        if (there.length > 0) overlap += 0.5;
      }
      if (fits) found.push({ from, to: from + timeMs, cost: (timeMs - overlap) / timeMs });
    }
  }
  return found;
}

function smallCase(seed) {
  const below = (bound) => randomInt.source(random)(bound)();
  const random = randomLcg(seed);
  const slot = () => {
    const from = below(50);
    return { from, to: from + 1 + below(9), insures: [undefined, 0, 1, 1, 2, 3][below(6)] };
  };
  const cores = Array.from({ length: 1 + below(4) }, () => ({
    slots: Array.from({ length: below(9) }, slot),
    timeMs: 1 + below(14),
  }));
  const from = below(25);
  return { cores, window: { from, to: from + below(40) } };
}

test.for([
  ['mrc-ect', 'cost', 'to'],
  ['mct-lrc', 'to', 'cost'],
])('%s equals brute force on 400 seeded cases', ([policy, first, second]) => {
  const kinds = new Set();
  for (let seed = 1; seed <= 400; seed++) {
    const { cores, window } = smallCase(seed);
    const [best] = everySchedule(cores, window).sort(
      (a, b) => a[first] - b[first] || a[second] - b[second],
    );
    const chosen = bestBackup(cores, window, PRIMARY_HOST, policyNamed(policy).backups);
    expect([chosen?.cost, chosen?.to], `seed ${seed}`).toEqual([best?.cost, best?.to]);
    if (chosen) {
      const { on, ...place } = chosen;
      expect(everySchedule([on], window)).toContainEqual(place);
    }
    kinds.add(best && Math.ceil(best.cost) + Math.floor(best.cost));
  }
  // No place at all, and one that overlaps wholly, partly and not at all.
  expect(kinds).toEqual(new Set([undefined, 0, 1, 2]));
});

test('mrc-ect waits to share a backup of another host, and mct-lrc does not', () => {
  const slots = [
    { from: 0, to: 10 },
    { from: 30, to: 36, insures: 1 },
    { from: 40, to: 60, insures: PRIMARY_HOST },
  ];
  const place = (policy) =>
    bestBackup(
      [{ slots, timeMs: 8 }],
      { from: 5, to: 60 },
      PRIMARY_HOST,
      policyNamed(policy).backups,
    );
  expect(place('mrc-ect')).toMatchObject({ from: 28, to: 36, cost: 2 / 8 });
  expect(place('mct-lrc')).toMatchObject({ from: 10, to: 18, cost: 1 });
});
