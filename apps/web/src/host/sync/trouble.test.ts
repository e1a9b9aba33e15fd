import { expect, test } from 'vitest';
import { Refused } from './request.ts';
import { troubleOf } from './trouble.ts';

const refusal = (status: number, code?: string) =>
  new Refused('reports.0: Invalid input', new Response(null, { status }), code);

test.for([
  [403, 'banned', 'banned'],
  [403, 'forbidden', 'refused'],
  [401, undefined, 'offline'],
  [429, 'too-many', 'limited'],
  [429, undefined, 'limited'],
  [503, 'unavailable', 'offline'],
])('HTTP %i with the code %s leaves the host %s', ([status, code, expected]) => {
  expect(troubleOf(refusal(status, code)).status).toBe(expected);
});

test("a validator's words do not reach the volunteer", () => {
  expect(troubleOf(refusal(400, 'invalid')).problem).not.toContain('reports.0');
});
