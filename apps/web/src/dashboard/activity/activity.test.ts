import { expect, test } from 'vitest';
import { lanesOf } from './lanes.ts';
import { cellAt, describeCell, sharesOf } from './map-cells.ts';
import { describeRate } from './rates.ts';

test('one failure among thousands takes a visible part of its cell', () => {
  const map = { from: 0, to: 5000, tasksPerCell: 4096, done: [4095, 4], running: [0, 0] };
  const [full, last] = [0, 1].map((at) => cellAt({ ...map, failed: [1, 0] }, at));
  const shares = Object.fromEntries(sharesOf(full));
  expect(shares.failed).toBeGreaterThan(0.2);
  expect(shares.failed + shares.done).toBeCloseTo(1);
  expect(describeCell(last)).toBe('Tasks 4,096 to 4,999: 4 done, 900 waiting');
});

test("attempts that were reported together are drawn back to back on their host's cores", () => {
  const span = { start: 90, end: 100, state: 'finished', verdict: null, role: 'first' } as const;
  const { hosts, bars } = lanesOf({
    hosts: [1, 2].map((id) => ({ id, label: '', cores: 2 })),
    spans: [1, 1, 1, 2].map((hostId, index) => ({ ...span, hostId, index, handedBy: null })),
    earlier: null,
  });
  expect(hosts.map(({ top, bottom }) => [top, bottom])).toEqual([
    [0, 2],
    [2, 3],
  ]);
  expect(bars.map(({ lane, start }) => `${lane} ${start}`)).toEqual([
    '0 90',
    '1 90',
    '0 80',
    '2 90',
  ]);
});

test("a running bag's rate leaves out the step that is not over", () => {
  const throughput = { from: '', stepSeconds: 30, done: [6, 6, 0], failed: [0, 0, 0] };
  expect(describeRate(throughput, true)).toBe('12 done a minute now');
  expect(describeRate(throughput, false)).toBe('8 done a minute on average');
});
