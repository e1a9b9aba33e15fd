import { expect, test } from 'vitest';
import { parseScenario, type ScenarioFile } from './scenario.ts';
import { type SimulateOptions, simulate } from './simulate.ts';

/** Ten tasks of 10 s on one host, unless the scenario says otherwise. */
function run(scenario: Partial<ScenarioFile>, options: Partial<SimulateOptions> = {}) {
  const base = { tasks: { count: 10, seconds: 10 }, hosts: [{ count: 1 }], latencySeconds: 0.001 };
  return simulate(parseScenario({ ...base, ...scenario }), { policy: 'wq', ...options });
}
const PAID = { pools: { lab: { price: 3600 } }, hosts: [{ count: 1, pool: 'lab' }] };

test('a pause of a day makes the bag a day later, and says how late that is', () => {
  const changes = [
    { at: 20.1, paused: true },
    { at: 86_420, paused: false },
  ];
  const { makespan, lateSeconds, lateTasks } = run({ changes, deadlineSeconds: 500 });
  expect(makespan).toBeCloseTo(86_500, 0);
  expect(lateSeconds).toBeCloseTo(86_000, 0);
  expect(lateTasks).toBe(8);
});

test('a bag waits for its budget to be raised, and a budget given to the run replaces both', () => {
  const scenario = { ...PAID, budget: 0, changes: [{ at: 5000, budget: 200 }] };
  expect(run(scenario).makespan).toBeCloseTo(5100, 0);
  expect(run(scenario).cost).toBeCloseTo(100, 1);
  expect(() => run(scenario, { budget: 40 })).toThrow('The budget does not finish the bag');
});

test('a host gains cores, joins a pool and is trusted at the times given', () => {
  const changing = (change) => [{ count: 1, changes: [change] }];
  expect(run({ hosts: changing({ at: 20, cores: 4 }) }).makespan).toBeCloseTo(40, 0);
  expect(run({ ...PAID, hosts: changing({ at: 61, pool: 'lab' }) }).cost).toBeCloseTo(30, 0);
  const alone = run({ hosts: changing({ at: 1000, trusted: true }) }, { verify: 'quorum:2' });
  expect(alone.makespan).toBeCloseTo(1100, 0);
});

test('a rival with a count of tasks takes the host only from its arrival until it is done', () => {
  const rival = { taskSeconds: 10, tasks: 3 };
  expect(run({ rivals: [rival] }).makespan).toBeCloseTo(130, 0);
  expect(run({ rivals: [{ ...rival, arrives: 200 }] }).makespan).toBeCloseTo(100, 0);
  expect(run({ ...PAID, rivals: [{ ...rival, budget: 0 }] }).makespan).toBeCloseTo(100, 0);
});

test("a rival's last task is run again when its host leaves", () => {
  const hosts = [
    { count: 1, stay: 25 },
    { count: 1, arrives: 60 },
  ];
  const rivals = [{ taskSeconds: 50, tasks: 1, tickets: 100 }];
  const tasks = { count: 10, seconds: 10, checkpoints: false };
  const { spans = [] } = run({ tasks, hosts, rivals }, { trace: true });
  expect(spans.filter(({ outcome }) => outcome === 'rival').map(({ lane }) => lane)).toEqual([
    0, 1,
  ]);
});

test('rivals that name one project share its tickets', () => {
  const rival = { taskSeconds: 10, otherProject: 'physics', projectTickets: 1 };
  const tasks = { count: 300, seconds: 10 };
  expect(run({ tasks, projectTickets: 3, rivals: [rival, rival] }).share).toBeCloseTo(0.75, 1.7);
});

test("one owner's hosts cannot check each other, and a reputation spares most checks", () => {
  const own = { count: 1, owner: 'Ada' };
  expect(() => run({ hosts: [own, own] }, { verify: 'quorum:2' })).toThrow('does not finish');
  const attempts = (reputation?: { passes: number }) =>
    run({ hosts: [{ count: 2, reputation }] }, { verify: 'adaptive' }).attemptsPerTask;
  expect(attempts()).toBe(2);
  expect(attempts({ passes: 10_000 })).toBeLessThan(1.3);
});
