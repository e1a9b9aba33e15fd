import { expect, test } from 'vitest';
import { holdOf } from './hold.ts';

const at = (time) => new Date(`2030-01-15T${time}`);
const noon = at('12:00');

test.each([
  [{}, {}, undefined],
  [{}, { onBattery: true }, 'battery'],
  [{ onBattery: true }, { onBattery: true }, undefined],
  [{}, { metered: true }, 'metered'],
  [{ onMetered: true }, { metered: true }, undefined],
  [{}, { visible: false }, undefined],
  [{ only: 'hidden' }, {}, 'visible'],
  [{ only: 'hidden' }, { visible: false }, undefined],
  [{ only: 'visible' }, { visible: false }, 'hidden'],
  [{ pausedUntil: at('12:01').getTime() }, { onBattery: true }, 'paused'],
  [{ pausedUntil: noon.getTime() }, {}, undefined],
])('the settings %j and conditions %j give the hold %s', (settings, conditions, hold) => {
  expect(holdOf(settings, { visible: true, ...conditions }, noon)).toBe(hold);
});

test.each([
  ['09:00', '17:30', ['09:00', '17:29']],
  ['22:00', '09:00', ['00:00', '08:59', '22:00']],
  ['09:00', '09:00', ['00:00', '08:59', '09:00', '17:29', '17:30', '22:00']],
])('the hours from %s to %s are local, and may pass midnight', (from, to, open) => {
  const times = ['00:00', '08:59', '09:00', '17:29', '17:30', '22:00'];
  const free = (time) => !holdOf({ hours: { from, to } }, { visible: true }, at(time));
  expect(times.filter(free)).toEqual(open);
});
