import { expect, test } from 'vitest';
import { Pacer } from './pacer.ts';

function simulatedApp(saveMs = 0, longestGapMs = undefined) {
  const app = { nowMs: 0, readings: 0, saves: [] };
  const pacer = new Pacer(() => {
    app.readings++;
    return app.nowMs;
  }, longestGapMs);
  const call = (times, eachMs) => {
    for (let i = 0; i < times; i++) {
      app.nowMs += eachMs;
      if (!pacer.isDue()) continue;
      app.saves.push(app.nowMs);
      app.nowMs += saveMs;
      pacer.saved();
    }
  };
  return Object.assign(app, { call });
}

test('quick calls save twice a second and seldom read the clock', () => {
  const app = simulatedApp();
  app.call(175_000, 0.01);
  expect(app.saves.map(Math.round)).toEqual([500, 1000, 1500]);
  expect(app.readings).toBeLessThan(175_000 / 7);
});

test('calls that suddenly slow down are noticed within eight, and then all save', () => {
  const app = simulatedApp();
  app.call(10_000, 0.001);
  app.call(8, 2000);
  const before = app.saves.length;
  expect(before).toBeGreaterThan(0);
  app.call(5, 2000);
  expect(app.saves.length).toBe(before + 5);
});

test('costly saves are spaced to take about a twentieth of the time', () => {
  const app = simulatedApp(500);
  app.call(2500, 10);
  expect(app.saves).toEqual([500, 11_000, 21_500]);
});

test('costly saves still come often enough to show that the app has not hung', () => {
  const app = simulatedApp(500, 2000);
  app.call(500, 10);
  expect(app.saves).toEqual([500, 3000, 5500]);
});
