// Whole runs with prices. The simulator throws at the first commit that passes a budget.

import { policies } from '@tabgrid/scheduler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScenario } from '../scenario.ts';
import { simulate } from '../simulate.ts';

/** A task takes a minute. It costs 1 in the lab, and 3 on a rented host, which is twice as fast. */
const pools = { lab: { price: 60 }, rented: { price: 360 } };
const lab = { count: 4, pool: 'lab' };
const rented = { count: 4, pool: 'rented', speed: 2 };
const steady = { tasks: { count: 120, seconds: 60 }, pools, heartbeatSeconds: 6 };

const run = (policy, scenario, options = {}) =>
  simulate(parseScenario({ ...steady, hosts: [{ count: 2 }, lab, rented], ...scenario }), {
    policy,
    ...options,
  });

test.for(policies.map(({ name }) => name))(
  '%s never passes a budget, and ends the bag on free hosts when the money is gone',
  (policy) => {
    const visits = { stay: { exponential: 200 }, away: { exponential: 30 }, silent: 0.5 };
    const verify = fc.constantFrom('none', 'adaptive', 'quorum:2');
    const cases = [fc.integer({ min: 3, max: 10 }), verify, fc.boolean(), fc.nat(999)];
    const property = fc.property(...cases, (budget, verify, sizesKnown, firstSeed) => {
      const scenario = {
        tasks: { count: 12, seconds: { uniform: [5, 120] }, sizesKnown },
        hosts: [
          { count: 3, speed: 0.7 },
          { ...lab, count: 2, ...visits, returns: true, fails: 0.2 },
          { ...rented, count: 2, ...visits, slowdown: { after: 20, lasts: 60, factor: 0.1 } },
        ],
        heartbeatSeconds: 15,
      };
      expect(run(policy, scenario, { budget, verify, firstSeed }).cost).toBeLessThanOrEqual(budget);
    });
    fc.assert(property, { seed: 1, numRuns: 2 });
  },
);

test('a bag pays for the time of its paid hosts, and with a budget of 0 uses none', () => {
  expect(run('wq', { hosts: [lab] }).cost).toBeCloseTo(120, 3);
  expect(run('wq', { hosts: [lab] }, { verify: 'quorum:2' }).cost).toBeCloseTo(240, 3);
  expect(run('wq', { budget: 0 })).toMatchObject({ cost: 0, makespan: expect.closeTo(3600, -2) });
});

test('a run that its budget cannot finish says so', () => {
  expect(() => run('wq', { hosts: [lab], budget: 50.5 })).toThrow(
    /budget does not finish the bag: 50 of 120 tasks were done with 50 of 50.5 spent/,
  );
});

test('nimrod-cost pays only for what the deadline needs', () => {
  expect(run('nimrod-cost', {}).cost).toBe(0);
  // In 30 minutes the free hosts do at most 60 tasks, and the lab can do the rest.
  const easy = run('nimrod-cost', { deadlineSeconds: 1800 });
  expect(easy.makespan).toBeLessThan(1800);
  expect(easy.cost).toBeLessThan(1.15 * 60);
  // In 15 they do 30 and the lab 60, which leaves 30 to rent.
  const hard = run('nimrod-cost', { deadlineSeconds: 900 });
  expect(hard.makespan).toBeLessThan(900);
  expect(hard.cost).toBeLessThan(1.25 * (60 + 3 * 30));
});

test.for([40, 80, 160])('nimrod-time ends near the least time that %i can buy', (budget) => {
  // In m minutes the free hosts do 2m tasks and the lab at most 4m. Any others are rented.
  const minutes = budget <= 80 ? (120 - budget) / 2 : (360 - budget) / 14;
  const { makespan, cost } = run('nimrod-time', { budget });
  expect(cost).toBeLessThanOrEqual(budget);
  expect(makespan).toBeLessThan(1.15 * 60 * minutes);
});

test('nimrod-none keeps both limits, with a cost and a time between the other two', () => {
  const limits = { deadlineSeconds: 1800, budget: 160 };
  const [time, none, cost] = ['time', 'none', 'cost'].map((aim) => run(`nimrod-${aim}`, limits));
  expect(none.makespan).toBeGreaterThan(time.makespan);
  expect(none.makespan).toBeLessThan(cost.makespan);
  expect(none.cost).toBeGreaterThan(cost.cost);
});

test.for(['nimrod-cost', 'cost-model:0', 'multi-criteria:1,9,0'])(
  '%s buys a second vote that no free host may cast, from the cheaper pool',
  (policy) => {
    const scenario = { tasks: { count: 4, seconds: 60 }, hosts: [{ count: 1 }, rented, lab] };
    const { cost } = run(policy, { ...scenario, budget: 9 }, { verify: 'quorum:2' });
    expect(cost).toBeCloseTo(4, 2);
  },
);

test('a scenario must price each pool that it names, and never the visitors', () => {
  expect(() => run('wq', { pools: {} })).toThrow('hosts.1.pool: "lab" has no price in "pools"');
  expect(() => run('wq', { pools: { ...pools, visitors: { price: 1 } } })).toThrow('always free');
});
