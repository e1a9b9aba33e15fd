import { expect, test } from 'vitest';
import { Pacer } from './pacer.ts';

function simulatedApp(saveMs = 0) {
  const app = { nowMs: 0, readings: 0, saves: [] };
  const pacer = new Pacer(() => {
    app.readings++;
    return app.nowMs;
  });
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

test('quick calls save once a second and seldom read the clock', () => {
  const app = simulatedApp();
  app.call(350_000, 0.01);
  expect(app.saves.map(Math.round)).toEqual([1000, 2000, 3000]);
  expect(app.readings).toBeLessThan(350_000 / 7);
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
  expect(app.saves).toEqual([1000, 11_500, 22_000]);
});
