import { expect, test, vi } from 'vitest';
import { awakeMs } from './awake-clock.ts';
import { Stopwatch } from './stopwatch.ts';

test("neither a laptop's sleep nor a pause counts as time", () => {
  let nowMs = 1e6;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const watch = new Stopwatch();
  const after = (ms) => {
    nowMs += ms;
    return watch.elapsedMs(awakeMs());
  };
  watch.resume(awakeMs());
  expect([after(1000), after(3_600_000), after(1000)]).toEqual([1000, 1000, 2000]);
  watch.pause(awakeMs());
  expect(after(1000)).toBe(2000);
});
