import { afterEach, expect, test, vi } from 'vitest';
import { ServerLink } from './server-link.ts';

// Node has no `navigator`, which the module reads as it loads.
vi.mock('../storage/denial.ts', () => ({ storageIsDenied: Promise.resolve(false) }));

const REPLY = { acknowledged: [], revoked: [], leases: [], bags: [], heartbeatMs: 2000 };
const IDLE = { cores: 1, holding: [], reports: [], wait: false };
const { signal } = new AbortController();

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function linkTo(fetch) {
  vi.stubGlobal('fetch', fetch);
  return new ServerLink({
    identity: { token: 'mine', benchmark: 1 },
    pace: () => 1,
    cacheNews: async () => ({ keys: '' }),
    onIdentity() {},
    onSilence() {},
  });
}

test.for([
  ['<h1>Sign in to the proxy</h1>', 'mine'],
  ['{"error": {"code": "unauthorized", "message": "No."}}', 'mine'],
  ['{"error": {"code": "unknown-host", "message": "No."}}', undefined],
])('a 401 of %s leaves the token %s', async ([body, token]) => {
  const link = linkTo(async () => new Response(body, { status: 401 }));
  await expect(link.sync(IDLE, signal)).rejects.toThrow();
  expect(link.identity?.token).toBe(token);
});

test('a silent server is noticed in 8 s, however many syncs replace each other, until it answers', async () => {
  vi.useFakeTimers();
  let answer: (response: Response) => void;
  const link = linkTo(
    (_url, init) =>
      new Promise((resolve, reject) => {
        answer = resolve;
        init.signal.onabort = reject;
      }),
  );
  const first = new AbortController();
  link.sync(IDLE, first.signal).catch(() => {});
  await vi.advanceTimersByTimeAsync(7999);
  first.abort();
  const second = link.sync(IDLE, signal);
  expect(link.isSilent).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(link.isSilent).toBe(true);
  answer(Response.json(REPLY));
  await second;
  expect(link.isSilent).toBe(false);
});

test('while large reports climb a slow link, small syncs keep the lease and ask for no work', async () => {
  vi.useFakeTimers();
  const beats = [];
  const link = linkTo(async (_url, { body }) => {
    const request = JSON.parse(body);
    if (request.reports.length === 0) beats.push(request);
    else await new Promise((resolve) => setTimeout(resolve, 21_000));
    return Response.json(REPLY);
  });
  const reports = [{ attemptId: 'a', outcome: 'result', output: 'x'.repeat(1e6) }];
  const syncing = link.sync({ ...IDLE, holding: [{ attemptId: 'b' }], reports }, signal);
  await vi.advanceTimersByTimeAsync(20_500);
  expect(link.isSilent).toBe(false);
  await vi.advanceTimersByTimeAsync(39_500);
  await syncing;
  expect(beats).toHaveLength(10);
  expect(beats[0]).toMatchObject({
    holding: [{ attemptId: 'b' }, { attemptId: 'a' }],
    draining: true,
  });
});
