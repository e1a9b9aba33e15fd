import { Hono } from 'hono';
import { expect, test } from 'vitest';
import type { Env } from './env.ts';
import { networkOf } from './network.ts';

const SOCKET = '7f0000';
const VISITOR = 'c00002';

test.for([
  [undefined, '192.0.2.1', SOCKET],
  [1, '', SOCKET],
  [1, '203.0.113.9, 192.0.2.1', VISITOR],
  [1, '192.0.2.1:51234', VISITOR],
  [1, '::ffff:192.0.2.1', VISITOR],
  [1, '[2001:db8:1:2::3]:443', '20010db80001'],
  [1, 'nonsense', 'unknown'],
  [2, '203.0.113.9, 192.0.2.1, 198.51.100.7', VISITOR],
  [2, '192.0.2.1', VISITOR],
] as const)('behind %s proxies, "%s" is the network %s', async ([proxies, header, network]) => {
  const app = new Hono<Env>().get('/', (c) => {
    c.set('proxies', proxies);
    return c.text(networkOf(c));
  });
  const env = { incoming: { socket: { remoteAddress: '127.0.0.1' } } };
  const reply = await app.request('/', { headers: { 'x-forwarded-for': header } }, env);
  expect(await reply.text()).toBe(network);
});
