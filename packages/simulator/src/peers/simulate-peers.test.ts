import { expect, test } from 'vitest';
import { parseFederation } from './federation.ts';
import { simulatePeers } from './simulate-peers.ts';

const server = (name, hosts, tasks, more = {}, group = {}) => ({
  name,
  scenario: {
    tasks: { count: tasks, seconds: 60 },
    hosts: [{ count: hosts, ...group }],
    benchmarkError: 0,
  },
  ...more,
});
const run = (servers, terms = {}, options = {}) =>
  simulatePeers(parseFederation({ servers, ...terms }), { policy: 'wqr-psm', ...options });

const three = (lends: boolean) => [
  server('hub', 8, 120),
  server('lender', 4, 80, { submitSeconds: 1200, lends }),
  server('rider', 4, 80, { submitSeconds: 1200, lends: false }),
];

test('the server that lent is done sooner than the free rider, and only because it lent', () => {
  const [hub, lender, rider] = run(three(true));
  // Twelve hosts share the hub's 7,200 s of work, and the lender's four do a third of it.
  expect(hub.received).toBeGreaterThan(2100);
  expect(hub.received).toBeLessThan(2700);
  expect(rider.given).toBe(0);
  expect(lender.makespan).toBeLessThan(0.85 * rider.makespan);

  const [, first, second] = run(three(false));
  expect(first.makespan / second.makespan).toBeCloseTo(1, 0);
});

test('tit-for-tat lends a free rider its trial and the tasks under way, and no more', () => {
  const servers = [server('hub', 4, 1), server('rider', 1, 100, { lends: false })];
  const [, favoured] = run(servers);
  const [, cut] = run(servers, { sharing: 'tit-for-tat', trialSeconds: 600 });
  expect(favoured.received).toBeGreaterThan(4000);
  expect(cut.received).toBeGreaterThanOrEqual(600);
  expect(cut.received).toBeLessThanOrEqual(600 + 2 * 4 * 60);
});

test('lending does not slow the lender, and no core works twice over', () => {
  const servers = (lends) => [
    server('lender', 2, 40, { submitSeconds: 333, lends }, { cores: 4 }),
    server('one', 1, 200),
    server('two', 1, 200),
  ];
  const [lending, ...borrowers] = run(servers(true));
  expect(lending.makespan).toBeLessThan(1.02 * run(servers(false))[0].makespan);
  const lastSeconds = Math.max(...borrowers.map(({ makespan }) => makespan));
  expect(lastSeconds).toBeGreaterThanOrEqual((440 * 60) / 10);
  expect(lastSeconds).toBeLessThan((1.15 * (440 * 60)) / 10);
});

test('a peer full of colluders gets no wrong result accepted, and earns nothing', () => {
  const liars = server('liars', 8, 1, {}, { lies: 1, colludes: true });
  const [, honest] = run(
    [liars, server('honest', 3, 30, { lends: false })],
    {},
    { verify: 'quorum:2' },
  );
  expect(honest).toMatchObject({ wrongAccepted: 0, received: 0 });
});

test('visitors that come and go are lent too, and a seed replays exactly', () => {
  const visits = { stay: 200, away: 50, silent: 0.5, cores: 2 };
  const servers = [server('a', 6, 5, {}, visits), server('b', 3, 60, {}, visits)];
  const figures = run(servers, {}, { verify: 'adaptive' });
  expect(figures[1].received).toBeGreaterThan(0);
  expect(run(servers, {}, { verify: 'adaptive' })).toEqual(figures);
});
