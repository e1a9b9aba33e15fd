import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transition } from './machine.ts';
import { initialState } from './state.ts';

const result = (id) => ({ attemptId: String(id), outcome: 'result', computeMs: 1, output: '1' });

/** A stopped host empties its outbox into a server that rejects some requests. */
function deliver(count, rejects) {
  const state = initialState([], [...Array(count).keys()].map(result), 0);
  const heard = {};
  let nowMs = 0;
  let event = { type: 'cores', cores: 0 };
  for (let turn = 0; turn < 1000 && state.outbox.size > 0; turn++) {
    const instructions = transition(state, event, nowMs);
    const plan = instructions.find(({ type }) => type === 'sync')?.plan;
    if (!plan) {
      nowMs = instructions.find(({ type }) => type === 'wake')?.atMs;
      event = { type: 'woke' };
    } else if (rejects(plan)) {
      event = { type: 'failed', jitter: 0, disowned: false, rejection: 'No.' };
    } else {
      for (const { attemptId, outcome } of plan.reports) heard[attemptId] = outcome;
      const acknowledged = plan.reports.map(({ attemptId }) => attemptId);
      event = { type: 'replied', reply: { acknowledged, revoked: [], leases: [], bags: [] } };
    }
  }
  return { heard, left: state.outbox.size };
}

test('exactly the rejected results become errors, and the outbox empties', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 30 }), (bad) => {
      const rejects = ({ reports }) =>
        reports.some(({ attemptId, outcome }) => bad[attemptId] && outcome === 'result');
      const heard = { ...bad.map((isBad) => (isBad ? 'error' : 'result')) };
      expect(deliver(bad.length, rejects)).toEqual({ heard, left: 0 });
    }),
    { seed: 1 },
  );
});

test('a report whose very id is rejected is dropped', () => {
  const rejects = ({ reports, holding }) =>
    [...holding, ...reports.map(({ attemptId }) => attemptId)].includes('1');
  expect(deliver(3, rejects)).toEqual({ heard: { 0: 'result', 2: 'result' }, left: 0 });
});

test('nothing is lost to a limit on size, or to a server that rejects everything', () => {
  const { heard } = deliver(9, ({ reports }) => reports.length > 2);
  expect(Object.values(heard)).toEqual(Array(9).fill('result'));
  expect(deliver(9, () => true)).toEqual({ heard: {}, left: 9 });
});

test('Retry-After is waited out', () => {
  const state = initialState([], [], 0);
  transition(state, { type: 'cores', cores: 1 }, 0);
  const failure = { type: 'failed', jitter: 0, disowned: false, retryAfterMs: 60_000 };
  expect(transition(state, failure, 0)).toEqual([{ type: 'wake', atMs: 60_250 }]);
});
