import { expect, test, vi } from 'vitest';
import { Conduct } from './conduct.ts';
import { Duty, Rests } from './duty.ts';

test('an app that rested as it went owes nothing, and one that never did owes it all', () => {
  const even = new Duty(0.25, 0);
  even.rested(75_000);
  expect(even.owedMs(100_100)).toBe(0);
  expect(new Duty(0.25, 40_000).owedMs(100_000)).toBe(180_000);
  expect(new Duty(1, 0).owedMs(100_000)).toBe(0);
});

test('a core is off the loan for its rest, and its speed is that at which the task ran', () => {
  vi.useFakeTimers();
  const back = vi.fn();
  const rests = new Rests(back);
  rests.setShare(0.25);
  rests.after(60_000, 0);
  expect(rests).toMatchObject({ cores: 0, pace: 0.25 });
  rests.after(60_000, 180_000);
  vi.advanceTimersByTime(179_999);
  expect(rests).toMatchObject({ cores: 1, pace: 1 });
  vi.advanceTimersByTime(1);
  expect([rests.cores, back.mock.calls.length]).toEqual([0, 1]);

  rests.after(60_000, 180_000);
  rests.setShare(0.5);
  expect(rests).toMatchObject({ cores: 0, pace: 0.5 });
  vi.useRealTimers();
});

test('the next page takes what is left of each rest, unless the share has changed', () => {
  vi.useFakeTimers();
  let noted: string | undefined;
  const note = {
    read: () => noted && JSON.parse(noted),
    write: (value) => {
      noted = JSON.stringify(value);
    },
  };
  const open = (share: number) => {
    const rests = new Rests(() => {}, note);
    rests.setShare(share);
    return rests;
  };
  const first = open(0.25);
  first.after(60_000, 180_000);
  first.close([600_000, 0]);
  vi.advanceTimersByTime(100_000);

  const second = open(0.25);
  vi.advanceTimersByTime(79_999);
  expect(second.cores).toBe(2);
  vi.advanceTimersByTime(1);
  expect(second.cores).toBe(1);
  second.close([]);
  expect([open(0.5).cores, noted]).toEqual([0, undefined]);
  vi.useRealTimers();
});

test('an attempt that is cut short owes the rest that it was taking, or had yet to take', () => {
  const duty = new Duty(0.25, 0);
  expect(duty.owedIfCutMs(10_000)).toBe(30_000);
  duty.rested(30_000, 10_000);
  expect([duty.owedIfCutMs(15_000), duty.owedIfCutMs(40_000)]).toEqual([25_000, 0]);
});

test('rest does not count towards a hang, but the silence after it does', () => {
  const conduct = new Conduct({ timeoutMs: 1000, files: [], limits: { logBytes: 0 } });
  conduct.advanced(900);
  conduct.excuse(8100);
  expect(conduct.hang(9900)).toBeUndefined();
  expect(conduct.hang(11_000)).toContain('hung');
});
