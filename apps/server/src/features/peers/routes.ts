import { IssuedKey, NewPeer, PeerChange, PeerStatus, Refusal, Statement } from '@tabgrid/core';
import type { Context } from 'hono';
import { z } from 'zod';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import { noPeering, type PeerRow } from '../api/peering.ts';
import { keyed, onceInOneCommit } from '../idempotency/once.ts';
import { statementFor } from './guests.ts';
import { addPeer, changePeer, reissueKey, removePeer } from './manage.ts';
import { Peers } from './peers.ts';
import type { Roster } from './roster.ts';
import { peerStatus } from './status.ts';

const params = z.object({ name: z.string() });
const small = limitBody(() => 16 * 1024);

function rosterOf(c: Context<Env>): Roster {
  const peering = c.get('peering');
  if (!(peering instanceof Peers)) throw noPeering();
  return peering.lender.roster;
}

export const peerRoutes = routes()
  .openapi(
    route('administrator', {
      operationId: 'listPeers',
      method: 'get',
      path: '/peers',
      summary: 'List the peers, with what each is owed',
      responses: jsonReply(z.array(PeerStatus)),
    }),
    async (c) => {
      const roster = rosterOf(c);
      await roster.load();
      return c.json(
        await Promise.all(roster.peers.map((peer) => peerStatus(c.var.backend, roster, peer))),
        200,
      );
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'addPeer',
      method: 'post',
      path: '/peers',
      summary: 'Add a peer, and make the key for its administrator',
      ...keyed,
      middleware: [small],
      request: jsonBody(NewPeer),
      responses: jsonReply(IssuedKey, 201),
    }),
    async (c) => {
      const issued = await onceInOneCommit(c, (backend) => addPeer(backend, c.req.valid('json')));
      await rosterOf(c).load();
      return c.json(issued, 201);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'changePeer',
      method: 'patch',
      path: '/peers/{name}',
      summary: "Enter a peer's key, or change its address or terms, and try to reach it",
      middleware: [small],
      request: { params, ...jsonBody(PeerChange) },
      responses: jsonReply(PeerStatus),
    }),
    async (c) => {
      const roster = rosterOf(c);
      const id = await changePeer(c.var.backend, c.req.valid('param').name, c.req.valid('json'));
      await roster.load();
      const peer = roster.peers.find((each) => each.id === id);
      if (!peer) throw new Refusal('That peer has just been removed.', 'not-found');
      await roster.poll(peer);
      return c.json(await peerStatus(c.var.backend, roster, peer), 200);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'renewPeerKey',
      method: 'post',
      path: '/peers/{name}/key',
      summary: 'Make a new key for a peer. The old one stops working',
      ...keyed,
      request: { params },
      responses: jsonReply(IssuedKey),
    }),
    async (c) =>
      c.json(
        await onceInOneCommit(c, (backend) => reissueKey(backend, c.req.valid('param').name)),
        200,
      ),
  )
  .openapi(
    route('administrator', {
      operationId: 'removePeer',
      method: 'delete',
      path: '/peers/{name}',
      summary: 'Remove a peer, and its balance',
      request: { params },
      responses: jsonReply(z.object({})),
    }),
    async (c) => {
      await removePeer(c.var.backend, c.req.valid('param').name);
      await rosterOf(c).load();
      return c.json({}, 200);
    },
  )
  .openapi(
    route('anyone', {
      operationId: 'listPeerNames',
      method: 'get',
      path: '/peer-names',
      summary: 'The peers whose tasks a volunteer may choose to run',
      responses: jsonReply(z.array(z.string())),
    }),
    (c) =>
      c.json(
        rosterOf(c)
          .peers.filter(({ key }) => key)
          .map(({ name }) => name),
        200,
      ),
  )
  .openapi(
    route('peer', {
      operationId: 'getStatement',
      method: 'get',
      path: '/peer/statement',
      summary: "Whether this server wants hosts, and how much of the caller's work it has accepted",
      responses: jsonReply(Statement),
    }),
    async (c) => c.json(await statementFor(c.var.backend, c.var.peer as PeerRow), 200),
  );
