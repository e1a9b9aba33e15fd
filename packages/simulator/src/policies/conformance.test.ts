// What every policy must do. The simulator throws on a broken invariant or a bag that stalls.

import { policies, policyNamed } from '@tabgrid/scheduler';
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../scenario.ts';
import { simulate } from '../simulate.ts';
import { watching } from './testing/watch.ts';

const tasks = { count: 40, seconds: { uniform: [10, 90] } };
const speed = { uniform: [0.2, 2] };
const visits = { speed, stay: { exponential: 150 }, away: { exponential: 40 }, silent: 0.4 };
const churn = {
  tasks,
  hosts: [
    { count: 5, ...visits },
    { count: 2, cores: 3, ...visits },
  ],
};
const oneFast = [
  { count: 1, speed: 2 },
  { count: 1, speed: 0.2 },
];
const liars = [
  { count: 6, ...visits, returns: true },
  { count: 2, speed: 3, lies: 0.5 },
];

const situations = [
  ['hosts come and go', 'none', churn],
  [
    'sizes are unknown and nothing checkpoints',
    'none',
    { ...churn, tasks: { ...tasks, sizesKnown: false, checkpoints: false } },
  ],
  [
    'the fastest hosts mostly fail',
    'none',
    { tasks, hosts: [{ count: 3 }, { count: 2, speed: 3, fails: 0.9 }] },
  ],
  ['there is one host', 'none', { tasks, hosts: [{ count: 1, speed: 0.3 }] }],
  [
    'tasks are tiny',
    'none',
    { tasks: { count: 600, seconds: 0.002 }, hosts: [{ count: 3, cores: 4, speed }] },
  ],
  [
    'the second vote must come from a very slow host',
    'quorum:2',
    { tasks: { ...tasks, count: 12 }, hosts: oneFast },
  ],
  ['liars meet a quorum', 'quorum:2', { tasks, hosts: liars }],
  ['liars meet adaptive checks', 'adaptive', { tasks, hosts: liars }],
];

/** The records in one of a hook's arguments: offers, a situation, the ledger, or plain records. */
function recordsIn(shown) {
  if (shown instanceof Set) return [...shown];
  if (shown.ledger) return [shown.bag, shown.crowd];
  return shown.rules ? shown.bag(1) : shown;
}

describe.for([...policies.map(({ name }) => name), 'kpb:1', 'ftsa:3,3'])('%s', (policy) => {
  const run = (scenario, options = {}) => simulate(parseScenario(scenario), { policy, ...options });

  test.for(situations)('finishes with the right results when %s', ([, verify, scenario]) => {
    const { wrongAccepted, makespan, lowerBound } = run(scenario, { verify });
    expect(wrongAccepted).toBe(0);
    // Loose, since some policies waste hosts by design, and one waits 150 s for them.
    expect(makespan).toBeLessThan(200 + 30 * lowerBound);
  });

  test('repeats itself for a seed, and changes no record that it is shown', () => {
    const scenario = { ...churn, tasks: { ...tasks, count: 14 } };
    const options = { verify: 'quorum:2', trace: true };
    const snapshot = (shown) => JSON.stringify(shown.map(recordsIn));
    const changedBy = new Set();
    const watcher = (hook, shown, call) => {
      const before = snapshot(shown);
      const answer = call();
      if (snapshot(shown) !== before) changedBy.add(hook);
      return answer;
    };
    const unwatched = run(scenario, options);
    watching(policyNamed(policy), watcher, () => expect(run(scenario, options)).toEqual(unwatched));
    expect([...changedBy]).toEqual([]);
  });

  // With 300 tasks all are running, which only a policy that copies is shown.
  const counts = policyNamed(policy).copies ? [300, 5000] : [5000];
  test.for(counts)('is shown at most 256 of 300 hosts and of %i tasks', (count) => {
    // One host comes late, and asks by itself.
    const hosts = [{ count: 300 }, { count: 1, arrives: 2 }];
    const sizes = [];
    let start = 0;
    const watcher = (_hook, shown, call) => {
      const at = shown.at(-1);
      const { now } = at.ledger ?? at;
      start ||= now;
      if (now > start + 5000) throw new Error('Seen enough');
      if (now > start + 1000 && at.crowd)
        sizes.push(shown[0].size ?? shown[0].length ?? 1, at.crowd.length);
      return call();
    };
    watching(policyNamed(policy), watcher, () =>
      expect(() => run({ tasks: { count, seconds: 100 }, hosts })).toThrow('Seen enough'),
    );
    expect(sizes).not.toEqual([]);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(256);
  });
});
