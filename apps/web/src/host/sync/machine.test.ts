import { expect, test } from 'vitest';
import { transition } from './machine.ts';
import { isSettled } from './next-sync.ts';
import { initialState } from './state.ts';

const bag = { id: 1 };
const lease = (attemptId) => ({ attemptId, bagId: 1, index: 0, input: '0' });
const result = (attemptId, output = '1') => ({
  attemptId,
  outcome: 'result',
  computeMs: 1,
  output,
});

/** Each event returns its instructions by kind. */
function hostWith(held = '', outbox = []) {
  const assignments = [...held].map((id) => ({ lease: lease(id), bag }));
  const state = initialState(assignments, outbox, 0);
  let nowMs = 0;
  const send = (event) => {
    const all = transition(state, event, nowMs);
    const of = (type) => all.filter((instruction) => instruction.type === type);
    return {
      all,
      run: of('run').map(({ assignment }) => assignment.lease.attemptId),
      halt: of('halt').map(({ attemptId }) => attemptId),
      forget: of('forget').map(({ attemptId }) => attemptId),
      sync: of('sync')[0]?.plan,
      wakeAtMs: of('wake')[0]?.atMs,
    };
  };
  return {
    isSettled: () => isSettled(state),
    cores: (cores) => send({ type: 'cores', cores }),
    finish: (id, output) => send({ type: 'ended', report: result(id, output) }),
    goOn: (id, next) => send({ type: 'ended', report: result(id), next }),
    rest: (id, cores) => send({ type: 'ended', report: result(id), cores }),
    deliver: (id) => send({ type: 'delivered', report: result(id) }),
    drain: (draining) => send({ type: 'draining', draining }),
    fail: (jitter, disowned = false) => send({ type: 'failed', jitter, disowned }),
    reply: ({ leases = '', acknowledged = '', revoked = '' } = {}) => {
      const ids = { acknowledged: [...acknowledged], revoked: [...revoked] };
      const reply = { ...ids, leases: [...leases].map(lease), bags: [bag], heartbeatMs: 2000 };
      return send({ type: 'replied', reply });
    },
    at: (atMs) => {
      nowMs = atMs;
      return send({ type: 'woke' });
    },
  };
}

function working(cores, leases) {
  const host = hostWith();
  host.cores(cores);
  host.reply({ leases });
  return host;
}

test('a host that was never started does nothing', () => {
  expect(hostWith().cores(0).all).toEqual([]);
});

test('leases fill the cores in order, and a waiting sync names all that is held', () => {
  const host = hostWith();
  expect(host.cores(2).sync).toEqual({ cores: 2, holding: [], reports: [], wait: false });
  expect(host.reply({ leases: 'abc' })).toMatchObject({
    run: ['a', 'b'],
    sync: { holding: ['a', 'b', 'c'], wait: true },
  });
});

test('a core goes on to the attempt that it names, if that is still queued', () => {
  const host = working(1, 'abcd');
  expect(host.goOn('a', 'c').run).toEqual(['c']);
  expect(host.goOn('c', 'z').run).toEqual(['b']);
});

test('a host that is finishing gives back what it has not begun, and asks for no more', () => {
  const host = working(1, 'ab');
  const released = (attemptId) => [{ attemptId, outcome: 'released' }];
  expect(host.drain(true)).toMatchObject({
    halt: [],
    sync: { holding: ['a'], reports: released('b'), draining: true },
  });
  expect(host.reply({ acknowledged: 'b', leases: 'c' }).sync.reports).toEqual(released('c'));
  host.drain(false);
  host.reply({ acknowledged: 'c', leases: 'd' });
  expect(host.at(1000).sync.draining).toBeUndefined();
  expect(host.finish('a').run).toEqual(['d']);
});

test('a core that must rest sends its result at once, and keeps no task waiting', () => {
  expect(working(1, 'ab').rest('a', 0)).toMatchObject({
    run: [],
    sync: { cores: 0, holding: [], reports: [result('a')] },
  });
  expect(working(2, 'abc').rest('a', 1)).toMatchObject({ run: [], halt: [], sync: { cores: 1 } });
});

test('with plenty queued, results are sent together half a second after the first', () => {
  const host = working(1, 'abcdefghij');
  expect(host.finish('a')).toMatchObject({ run: ['b'], sync: undefined, wakeAtMs: 500 });
  host.at(300);
  expect(host.finish('b')).toMatchObject({ run: ['c'], sync: undefined, wakeAtMs: 500 });
  expect(host.at(500).sync).toMatchObject({ reports: [result('a'), result('b')], wait: false });
});

test('a host with plenty queued syncs every 2 s, and opens no waiting sync between', () => {
  const host = working(1, 'abcdefghij');
  host.finish('a');
  host.at(500);
  expect(host.reply({ acknowledged: 'a' })).toMatchObject({ sync: undefined, wakeAtMs: 2500 });
  host.at(2400);
  expect(host.finish('b')).toMatchObject({ sync: undefined, wakeAtMs: 2500 });
  expect(host.at(2500).sync.reports).toEqual([result('b')]);
});

test('when its next task proves long, such a host goes back to waiting for news', () => {
  const host = working(1, 'abc');
  host.finish('a');
  expect(host.reply({ acknowledged: 'a' }).sync).toBeUndefined();
  expect(host.at(2000).sync).toMatchObject({ reports: [], wait: true });
});

test('with nothing queued, a host that has just reported waits for news only if a core is idle', () => {
  const [busy, idle] = [working(1, 'ab'), working(2, 'ab')];
  for (const host of [busy, idle]) host.finish('a');
  expect(busy.reply({ acknowledged: 'a' })).toMatchObject({ sync: undefined, wakeAtMs: 2000 });
  expect(idle.reply({ acknowledged: 'a' }).sync).toMatchObject({ wait: true });
});

test('results are sent at once when half the queue has gone', () => {
  const host = working(1, 'abcde');
  expect(host.finish('a').sync).toBeUndefined();
  expect(host.finish('b').sync.holding).toEqual(['c', 'd', 'e']);
});

test('once the server has no more to give, the last results go together', () => {
  const host = working(1, 'abcdefg');
  for (const id of 'abc') host.finish(id);
  host.reply({ acknowledged: 'abc' });
  expect([...'de'].map((id) => host.finish(id).sync)).toEqual([undefined, undefined]);
  expect(host.finish('f').sync.reports).toHaveLength(3);
});

test('a sync with reports is not interrupted, and the cores do not wait for it', () => {
  const host = working(1, 'abc');
  expect(host.finish('a').sync).toBeDefined();
  expect(host.finish('b')).toMatchObject({ run: ['c'], sync: undefined });
  expect(host.reply({ acknowledged: 'a' })).toMatchObject({
    forget: ['a'],
    sync: { reports: [result('b')] },
  });
});

test('a result is sent again until acknowledged, after growing, jittered, bounded pauses', () => {
  const host = working(1, 'a');
  host.finish('a');
  let nowMs = 0;
  const pauses = [0, 1, 1, 1, 1, 1, 1, 0].map((jitter) => {
    const pauseMs = host.fail(jitter).wakeAtMs - nowMs;
    nowMs += pauseMs;
    expect(host.at(nowMs).sync.reports).toEqual([result('a')]);
    return pauseMs;
  });
  expect(pauses).toEqual([250, 1000, 2000, 4000, 8000, 15_000, 15_000, 7500]);
  expect(host.reply({ acknowledged: 'a' }).sync).toMatchObject({ reports: [], wait: true });
});

test('a report that a reply leaves unacknowledged is sent again, after pauses that grow to 2 s', () => {
  const host = working(1, 'a');
  host.finish('a');
  let nowMs = 0;
  const pauses = Array.from({ length: 6 }, () => {
    const { forget, sync, wakeAtMs } = host.reply();
    expect([forget, sync]).toEqual([[], undefined]);
    const pauseMs = wakeAtMs - nowMs;
    nowMs = wakeAtMs;
    expect(host.at(nowMs).sync).toMatchObject({ reports: [result('a')], wait: false });
    return pauseMs;
  });
  expect(pauses).toEqual([250, 500, 1000, 2000, 2000, 2000]);
  expect(host.reply({ acknowledged: 'a' })).toMatchObject({ forget: ['a'], sync: { wait: true } });
});

test('a slow reply that acknowledges only some reports is followed by a pause too', () => {
  const host = hostWith('', [result('a'), result('b')]);
  host.cores(1);
  host.at(900);
  expect(host.reply({ acknowledged: 'a', leases: 'c' })).toMatchObject({
    forget: ['a'],
    run: ['c'],
    sync: undefined,
    wakeAtMs: 1150,
  });
  expect(host.finish('c').sync.reports).toEqual([result('b'), result('c')]);
});

test('large unacknowledged reports do not keep a later one from the server', () => {
  const outbox = [...'abcde'].map((id) => result(id, 'é'.repeat(500_000)));
  const host = hostWith('', outbox);
  host.cores(1);
  host.reply();
  const { reports, holding } = host.at(250).sync;
  expect(reports.map(({ attemptId }) => attemptId)).toEqual([...'eabc']);
  expect(holding).toEqual(['d']);
});

test('a stopped host goes on sending an unacknowledged report, and is settled only after', () => {
  const host = hostWith('', [result('a')]);
  host.cores(0);
  host.reply();
  expect(host.isSettled()).toBe(false);
  expect(host.at(250).sync).toMatchObject({ cores: 0, reports: [result('a')] });
  host.reply({ acknowledged: 'a' });
  expect(host.isSettled()).toBe(true);
});

test('a result that was not sent yet is kept when its lease is revoked', () => {
  const host = working(1, 'ab');
  host.finish('a');
  expect(host.reply({ revoked: 'a' }).forget).toEqual([]);
});

test('a revoked attempt is halted, and its core goes to the next that is still wanted', () => {
  expect(working(1, 'abc').reply({ revoked: 'ab' })).toMatchObject({
    halt: ['a'],
    forget: ['a', 'b'],
    run: ['c'],
  });
});

test('a lease that is repeated is not run twice', () => {
  expect(working(3, 'a').reply({ leases: 'ab' }).run).toEqual(['b']);
});

test('with fewer cores, the attempt that started last is given back', () => {
  expect(working(2, 'ab').cores(1)).toMatchObject({
    halt: ['b'],
    sync: { cores: 1, holding: ['a'], reports: [{ attemptId: 'b', outcome: 'released' }] },
  });
});

test('a late result is not taken for acknowledged when the release of its attempt is', () => {
  const host = working(2, 'ab');
  host.cores(1);
  host.deliver('b');
  expect(host.reply({ acknowledged: 'b' }).forget).toEqual([]);
  expect(host.at(1000).sync.reports).toEqual([result('b')]);
  expect(host.reply({ acknowledged: 'b' }).forget).toEqual(['b']);
});

test('Stop halts everything, delivers the outbox, and then falls silent', () => {
  const host = working(1, 'abcdef');
  host.finish('a');
  expect(host.cores(0)).toMatchObject({
    halt: ['b'],
    sync: { cores: 0, holding: [], reports: [result('a')], wait: false },
  });
  expect(host.reply({ acknowledged: 'a' }).all).toEqual([
    { type: 'forget', attemptId: 'a', posted: true },
  ]);
});

test('leases that cross with Stop are not run', () => {
  const host = hostWith();
  host.cores(1);
  host.cores(0);
  expect(host.reply({ leases: 'a' })).toMatchObject({ run: [], sync: { cores: 0 } });
});

test('a large outbox goes in parts, and only the last says that the host has stopped', () => {
  const outbox = [...'abcde'].map((id) => result(id, 'é'.repeat(500_000)));
  const host = hostWith('', outbox);
  expect(host.cores(0).sync).toMatchObject({ cores: 1, holding: ['e'] });
  const { cores, reports } = host.reply({ acknowledged: 'abcd' }).sync;
  expect([cores, reports.length]).toEqual([0, 1]);
});

test('after a reload the held attempts run at once, and the lease is confirmed a second time', () => {
  const host = hostWith('ab');
  expect(host.cores(1)).toMatchObject({ run: ['a'], sync: { holding: ['a', 'b'] } });
  host.at(300);
  expect(host.reply()).toMatchObject({ sync: { wait: true }, wakeAtMs: 1500 });
  expect(host.at(1500)).toMatchObject({ sync: { wait: true }, wakeAtMs: undefined });
});

test('a host that the server no longer knows drops all that it held', () => {
  const host = working(1, 'abc');
  host.finish('a');
  expect(host.fail(0, true)).toMatchObject({ halt: ['b'], forget: ['b', 'c', 'a'] });
  expect(host.at(250).sync).toMatchObject({ holding: [], reports: [] });
});

test('a server that answers at once with nothing is not asked in a tight loop', () => {
  expect(working(1, 'a').reply()).toMatchObject({ sync: undefined, wakeAtMs: 250 });
});
