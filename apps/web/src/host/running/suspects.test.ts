import { expect, test } from 'vitest';
import { Suspects } from './suspects.ts';

/** Whether the attempt is convicted after each death, given its checkpoint's step at that death. */
function verdicts(steps) {
  let suspects = new Suspects([], () => 0);
  return steps.map((step) => {
    suspects = new Suspects(suspects.record(['a']), () => step);
    return suspects.killedPage('a');
  });
}

test('an attempt that gets further between deaths is never blamed for them', () => {
  expect(verdicts([10, 20, 30, 40, 50, 60, 70])).not.toContain(true);
});

test('two deaths in a row with no progress convict an attempt', () => {
  expect(verdicts([0, 0])).toEqual([false, true]);
  expect(verdicts([10, 10, 10])).toEqual([false, false, true]);
});

test('progress clears an earlier death', () => {
  expect(verdicts([10, 10, 20, 20, 30])).not.toContain(true);
});
