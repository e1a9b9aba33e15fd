import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transition } from './machine.ts';
import { initialState } from './state.ts';

const limits = {
  logBytes: 100,
  outputBytes: 100,
  nestingDepth: 5,
  checkpointBytes: 100,
  resultFiles: 2,
  resultBytes: 100,
};
const files = [{ name: 'table', hash: 'h' }];
const bag = { id: 1, app: { hash: 'app' }, files, timeoutMs: 4000, limits };
const bytes = new Uint8Array(1);
const SAVE = { type: 'checkpoint', step: 1, bytes };
const FILES = { type: 'saved', files: [{ name: 'out.bin', bytes }] };
const SAVED_RUN = { computeMs: 500, step: 7, progress: 0.5, bytes, log: 'earlier\n' };
const DELIVERY = { report: { attemptId: 'a', outcome: 'result' }, contents: new Map() };

const stateWith = (lease = {}) =>
  initialState({ lease: { attemptId: 'a', bagId: 1, index: 0, input: '0', ...lease }, bag });

/** Each event returns its instructions, their types and its news. */
function attemptWith(lease = {}) {
  const state = stateWith(lease);
  let nowMs = 0;
  const send = (type, fields = {}) => {
    const all = transition(state, { type, ...fields }, nowMs);
    return { all, types: all.map(({ type }) => type), news: all.at(-1)?.news };
  };
  return {
    send,
    hear: (data) => send('message', { data, ageMs: nowMs }),
    finish: (output = '1') => send('output', { output }),
    tick: (responsive = true) => send('tick', { responsive }),
    wait: (ms) => {
      nowMs += ms;
    },
  };
}

function spawning() {
  const attempt = attemptWith();
  for (const type of ['start', 'gathered', 'got-app']) attempt.send(type);
  return attempt;
}

function loading() {
  const attempt = spawning();
  attempt.send('got-worker', { worker: {} });
  return attempt;
}

function running({ saved = undefined, headStart = undefined } = {}) {
  const attempt = attemptWith();
  attempt.send('start', { saved });
  attempt.send('gathered');
  attempt.send('got-worker', { worker: {} });
  if (headStart) attempt.send('sent-ahead', { headStart });
  return attempt;
}

test('a new worker loads the app, runs the task and is parked, and loading is not computing', () => {
  const attempt = attemptWith();
  expect(attempt.send('start').all).toEqual([
    { type: 'gather', checkpoint: false, parents: false },
  ]);
  expect(attempt.send('gathered').types).toEqual(['find-app']);
  expect(attempt.send('got-app').types).toEqual(['spawn']);
  attempt.wait(9000);
  expect(attempt.send('got-worker', { worker: {} }).types).toEqual(['attend', 'load']);
  attempt.wait(2000);
  expect(attempt.send('loaded').types).toEqual(['run']);
  attempt.hear({ type: 'log', text: 'hello\n' });
  attempt.wait(300);
  const { all, news } = attempt.finish('42');
  expect(all[0]).toMatchObject({ type: 'park', quick: false });
  expect(news).toMatchObject({
    report: { attemptId: 'a', outcome: 'result', output: '42', computeMs: 300, log: 'hello\n' },
    busyMs: 2300,
  });
});

test.each([
  ['loads', loading, 0],
  ['runs', running, 1000],
])('an app may ask for files while it %s, and the wait does not count', (_, begin, computeMs) => {
  const attempt = begin();
  expect(attempt.hear({ type: 'file', name: 'unknown' }).all).toEqual([]);
  expect(attempt.hear({ type: 'file', name: 'table' }).all).toEqual([
    { type: 'download', name: 'table', hash: 'h' },
  ]);
  attempt.wait(60_000);
  expect(attempt.tick().all).toEqual([]);
  expect(attempt.send('got-file', { name: 'table' }).types).toEqual(['supply']);
  attempt.wait(1000);
  attempt.send('loaded');
  expect(attempt.finish().news).toMatchObject({ report: { computeMs }, busyMs: 1000 });
});

test('a silent app has hung, unless its sandbox may have died', () => {
  const attempt = running();
  attempt.wait(4000);
  attempt.hear(SAVE);
  attempt.wait(4000);
  expect(attempt.tick().all).toEqual([]);
  attempt.wait(4000);
  expect(attempt.tick(false).all).toEqual([]);
  const { types, news } = attempt.tick();
  expect(types).toContain('terminate');
  expect(news.report.error.message).toContain('hung');
});

test('an app that floods the page is stopped', () => {
  const attempt = running();
  const told = Array.from({ length: 100 }, () => attempt.hear('junk').news).filter(Boolean);
  expect(told.map(({ report }) => report.error.message)).toEqual([expect.stringMatching('flood')]);
});

test('an output over the limit is an error, and costs the worker its head start', () => {
  const { types, news } = running({ headStart: {} }).finish('1'.repeat(101));
  expect(types).toContain('terminate');
  expect(news.report.error.message).toContain('outputBytes');
  expect(news.headStart).toBeUndefined();
});

test('a saved run carries on its time and its log, in a worker that is not used again', () => {
  const attempt = running({ saved: SAVED_RUN });
  attempt.wait(20);
  expect(attempt.hear({ ...SAVE, step: 8 }).news.saved).toMatchObject({ computeMs: 520, step: 8 });
  const { types, news } = attempt.finish();
  expect(types[0]).toBe('terminate');
  expect(news.report).toMatchObject({ outcome: 'result', computeMs: 520, log: 'earlier\n' });
});

test("a lease's checkpoint is fetched only when the host has no save of its own", () => {
  const lease = { checkpoint: { step: 5 }, hasParents: true };
  expect(attemptWith(lease).send('start', { saved: SAVED_RUN }).all[0].checkpoint).toBe(false);
  const jobAfter = (gathered) => {
    const attempt = attemptWith(lease);
    expect(attempt.send('start').all[0]).toMatchObject({ checkpoint: true, parents: true });
    attempt.send('gathered', gathered);
    return attempt.send('got-worker', { worker: {} }).all[1].job;
  };
  const gathered = { checkpoint: bytes, parents: '{}' };
  expect(jobAfter(gathered)).toMatchObject({ ...gathered, leasedStep: 5 });
  expect(jobAfter({}).leasedStep).toBeUndefined();
});

test('only a quick worker that has its whole core is sent a task early', () => {
  const adopted = (quick, share) => {
    const attempt = attemptWith();
    attempt.send('share', { share });
    return attempt.send('adopt', { headStart: { worker: { quick } } }).types;
  };
  expect(adopted(true, 1)).toEqual(['attend', 'await-output', 'send-ahead']);
  expect(adopted(false, 1)).toEqual(['attend', 'await-output']);
  expect(adopted(true, 0.5)).toEqual(['attend', 'await-output']);
});

test('after a plain result the worker is passed on with its head start', () => {
  const headStart = { attemptId: 'b' };
  const { all, news } = running({ headStart }).finish();
  expect(all[0]).toMatchObject({ type: 'pass-on', quick: true });
  expect(news.headStart).toBe(headStart);
});

test.each([
  ['parks its worker', undefined, 'park'],
  ['drops its head start', {}, 'terminate'],
])('a result with files %s, and ends once they are uploaded', (_, headStart, fate) => {
  const attempt = running({ headStart });
  attempt.hear(FILES);
  attempt.wait(10);
  expect(attempt.finish().types).toEqual([fate, 'seal']);
  expect(attempt.send('sealed', { delivery: DELIVERY }).types).toEqual(['upload']);
  attempt.wait(60_000);
  const { news } = attempt.send('delivered', { report: DELIVERY.report });
  expect(news).toEqual({ type: 'ended', ...DELIVERY, busyMs: 10, owedMs: 0 });
});

test.each([undefined, { attemptId: 'b' }])(
  "a spent worker's result counts, but the worker is terminated (head start: %o)",
  (headStart) => {
    const attempt = running({ headStart });
    expect(attempt.hear({ type: 'spent' }).all).toEqual([]);
    const { types, news } = attempt.finish('42');
    expect(types).toEqual(['terminate', 'stop', 'tell']);
    expect(news.report).toMatchObject({ outcome: 'result', output: '42' });
    expect(news.headStart).toBeUndefined();
  },
);

test('an app is deaf at its third save after a share that it has not taken', () => {
  const attempt = running();
  const saves = () => [1, 2, 3].map(() => attempt.hear(SAVE).news.deaf);
  expect(attempt.send('share', { share: 0.5 }).types).toEqual(['throttle']);
  attempt.send('throttled');
  expect(saves()).toEqual([false, false, false]);
  attempt.send('share', { share: 0.25 });
  expect(saves()).toEqual([false, false, true]);
});

test('a worker that arrives after a halt is terminated', () => {
  const attempt = spawning();
  expect(attempt.send('halt').types).toEqual(['stop']);
  expect(attempt.send('got-worker', { worker: {} }).types).toEqual(['terminate']);
});

const NOTICES = [
  SAVE,
  FILES,
  { type: 'spent' },
  { type: 'file', name: 'table' },
  { type: 'rest', ms: 300 },
  { type: 'picture', picture: { kind: 'line', width: 1, height: 1, bytes } },
];
/** What moves an attempt on from each phase. A uniform choice would seldom reach the late phases. */
const ONWARD = {
  new: [{ type: 'start' }, { type: 'start', saved: SAVED_RUN }, { type: 'adopt' }],
  gathering: [{ type: 'gathered' }, { type: 'gathered', checkpoint: bytes }],
  'finding-app': [{ type: 'got-app' }, { type: 'got-worker' }],
  spawning: [{ type: 'got-worker' }],
  loading: [{ type: 'loaded' }],
  running: [
    { type: 'output', output: '1' },
    { type: 'sent-ahead' },
    ...NOTICES.map((data) => ({ type: 'message', data, ageMs: 0 })),
  ],
  sealing: [{ type: 'sealed', delivery: DELIVERY }],
  uploading: [{ type: 'delivered', report: DELIVERY.report }],
  over: [{ type: 'got-worker' }],
};
const EVENTS = [
  ...Object.values(ONWARD).flat(),
  { type: 'output', output: '{' },
  { type: 'message', data: { type: 'failed' }, ageMs: 0 },
  { type: 'got-file', name: 'table' },
  { type: 'tick', responsive: true },
  { type: 'share', share: 0.5 },
  { type: 'throttled' },
  { type: 'fail', error: { message: 'x' } },
  { type: 'release' },
  { type: 'halt' },
];

test('in any order of events an attempt ends at most once, then is silent, and leaks no worker', () => {
  const move = fc.record({ onward: fc.boolean(), pick: fc.nat(), waitMs: fc.nat(2000) });
  const seen = new Set();
  const check = (moves) => {
    const state = stateWith({ checkpoint: { step: 1 } });
    const fates = new Map();
    let over = false;
    let nowMs = 0;
    const send = (event) => {
      const brings = event.type === 'got-worker' || event.type === 'adopt';
      const worker = brings ? { quick: true } : [...fates.keys()].find((one) => !fates.get(one));
      if (brings) fates.set(worker, undefined);
      const all = transition(state, { ...event, worker, headStart: { worker } }, nowMs);
      if (over) expect(all).toEqual(brings ? [{ type: 'terminate', worker }] : []);
      for (const order of all) {
        seen.add(order.type);
        if (order.type === 'tell') expect(order).toBe(all.at(-1));
        if (!order.worker) continue;
        expect(fates.get(order.worker)).toBeUndefined();
        if (/terminate|park|pass-on/.test(order.type)) fates.set(order.worker, order.type);
      }
      const news = all.at(-1)?.news;
      expect(news?.headStart?.worker).toBe(all.find(({ type }) => type === 'pass-on')?.worker);
      over ||= event.type === 'halt' || news?.type === 'ended';
      expect(state.phase.name === 'over').toBe(over);
    };
    for (const { onward, pick, waitMs } of moves) {
      const events = onward ? ONWARD[state.phase.name] : EVENTS;
      nowMs += waitMs;
      send(events[pick % events.length]);
    }
    send({ type: 'halt' });
    expect([...fates.values()]).not.toContain(undefined);
  };
  fc.assert(fc.property(fc.array(move, { maxLength: 40, size: 'max' }), check), {
    seed: 1,
    numRuns: 500,
  });
  expect([...seen]).toEqual(expect.arrayContaining(['park', 'pass-on', 'load', 'seal', 'upload']));
});
