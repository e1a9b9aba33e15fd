import {
  type Limits,
  POOL_COOKIE,
  PoolName,
  REFEREE_COOKIE,
  SYNC_REPORT_BYTES,
  SyncReply,
  SyncRequest,
} from '@tabgrid/core';
import { getCookie } from 'hono/cookie';
import { hostLeaves } from '../../dispatch/expiry.ts';
import { rationLogs } from '../../dispatch/log-ration.ts';
import { pagesRelease } from '../../platform/http/release.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { replyLater } from '../api/later.ts';
import { networkOf } from '../api/network.ts';
import { workplacesOf } from '../auth/caller.ts';
import { callerOfCookie } from '../auth/identify.ts';
import { LISTED_FILE_BYTES } from '../uploads/routes.ts';

/** Escaping can double an output, which is JSON already, and make a log six times as long. */
function syncBytes({ outputBytes, logBytes, resultFiles }: Limits): number {
  return 2 * SYNC_REPORT_BYTES + 2 * outputBytes + 6 * logBytes + resultFiles * LISTED_FILE_BYTES;
}

/** A sync with reports is never held, so it needs no signal of its own. Node is slow to make one. */
const NEVER_HELD = new AbortController().signal;

/** Hashes are compared, so that the time taken tells nothing of the key. */
function isRefereeKey({ referee }: Backend, key: string | undefined): boolean {
  return key !== undefined && hashOf(key) === hashOf(referee.key);
}

export const leaseRoutes = routes()
  .openapi(
    route('host', {
      operationId: 'sync',
      method: 'post',
      path: '/host/sync',
      summary: 'Report, renew the lease and take more work',
      middleware: [limitBody(syncBytes)],
      request: jsonBody(SyncRequest),
      responses: jsonReply(SyncReply),
    }),
    async (c) => {
      const caller = await callerOfCookie(c);
      const trusted = caller?.kind === 'administrator';
      const direct = {
        hostId: c.get('hostId'),
        request: c.req.valid('json'),
        network: networkOf(c),
        trusted,
        trustedIn: caller?.kind === 'scientist' ? workplacesOf(caller) : undefined,
        referee: isRefereeKey(c.get('backend'), getCookie(c, REFEREE_COOKIE)),
        pool: trusted ? PoolName.safeParse(getCookie(c, POOL_COOKIE)).data : undefined,
      };
      const [peering, peer] = [c.get('peering'), c.get('peer')];
      const call = peering && peer ? peering.asGuest(direct, peer) : direct;
      const mayWait = call.request.reports.length === 0;
      if (!mayWait) await rationLogs(c.var.backend, call);
      const signal = mayWait ? c.req.raw.signal : NEVER_HELD;
      const syncing = peering?.sync(call, signal) ?? c.get('dispatcher').sync(call, signal);
      const reply = syncing.then((news) => c.json({ ...news, release: pagesRelease }, 200));
      return mayWait ? replyLater(c, reply) : reply;
    },
  )
  .openapi(
    route('host', {
      operationId: 'leave',
      method: 'post',
      path: '/host/leave',
      summary: 'Say that the page is closing or reloading',
      responses: { 204: { description: 'The lease ends in a few seconds unless it is renewed' } },
    }),
    async (c) => {
      await c.get('peering')?.relayLeaving(c);
      await hostLeaves(c.get('backend'), c.get('hostId'));
      return c.body(null, 204);
    },
  );
