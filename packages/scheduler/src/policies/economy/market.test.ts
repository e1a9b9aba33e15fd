import { cross, min, range, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stage, units } from '../testing/stage.ts';
import { cheapestWithin, marketOf, soonestFor } from './market.ts';

const host = fc.record({
  price: fc.constantFrom(0, 360, 720, 1800),
  benchmark: fc.constantFrom(0.5, 1, 2),
  cores: fc.integer({ min: 1, max: 2 }),
  busySeconds: fc.constantFrom(0, 7, 30),
});

/** The seconds and the cost of every way to share the tasks out. */
function everyWay(hosts, tasks) {
  return cross(...hosts.map(() => range(tasks + 1)))
    .filter((counts) => sum(counts) === tasks)
    .map((counts) => ({
      seconds: Math.max(
        ...hosts.map(({ busySeconds, cores, benchmark }, i) =>
          counts[i] === 0 ? 0 : busySeconds + (Math.ceil(counts[i] / cores) * 10) / benchmark,
        ),
      ),
      cost: sum(hosts, ({ price, benchmark }, i) => (counts[i] * price * 10) / benchmark / 3600),
    }));
}

test('the cheapest hire for a time, and the soonest for a sum, equal brute force', () => {
  const hosts = fc.array(host, { minLength: 2, maxLength: 4 });
  const sizes = fc.integer({ min: 1, max: 6 });
  const property = fc.property(hosts, sizes, fc.nat(80), fc.nat(20), (all, tasks, time, money) => {
    const stage = new Stage('nimrod-cost', units(tasks), all);
    const market = marketOf({ ledger: stage, bag: stage.bag(), crowd: stage.hosts });
    const ways = everyWay(all, tasks);

    const cost = min(ways, (way) => (way.seconds <= time ? way.cost : undefined));
    expect(cheapestWithin(market, 1000 * time)?.nanos).toBe(cost && cost * 1e9);
    const seconds = min(ways, (way) => (way.cost <= money ? way.seconds : undefined));
    const withinMs = soonestFor(market, money * 1e9)?.withinMs;
    expect(withinMs && Math.round(withinMs)).toBe(seconds && seconds * 1000);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
