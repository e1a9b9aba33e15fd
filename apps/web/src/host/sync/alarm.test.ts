import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Alarm } from './alarm.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an alarm rings once at its last time, and again if it is set to that time anew', () => {
  const startMs = performance.now();
  const rings = [];
  const alarm = new Alarm(() => rings.push(performance.now() - startMs));
  for (const ms of [100, 300, 300]) alarm.set(startMs + ms);
  vi.runAllTimers();
  alarm.set(startMs + 300);
  vi.runAllTimers();
  alarm.set(startMs + 900);
  alarm.clear();
  vi.runAllTimers();
  expect(rings).toEqual([300, 300]);
});
