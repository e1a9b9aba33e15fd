import { GUEST_HEADER, Refusal } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { csrf } from 'hono/csrf';
import { withOwnFiles } from '../accounts/own-files.ts';
import type { Env } from '../api/env.ts';
import { noPeering } from '../api/peering.ts';
import { identifyHost } from '../hosts/identity.ts';
import { bearerOf, callerOf } from './identify.ts';

/** Compares hosts, not origins: behind a proxy the page is https and this server is not. */
const fromOwnPage = csrf({
  origin: (origin, c) => URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host,
});

export const signedInOnly: MiddlewareHandler<Env> = async (c, next) => {
  const caller = await callerOf(c);
  if (!caller) {
    throw new Refusal('Sign in first, or send "Authorization: Bearer <token>".', 'unauthorized');
  }
  c.set('caller', caller);
  if (caller.kind === 'scientist') c.set('backend', withOwnFiles(c.var.backend, caller));
  return bearerOf(c) ? next() : fromOwnPage(c, next);
};

export const peerOnly: MiddlewareHandler<Env> = async (c, next) => {
  const peering = c.get('peering');
  if (!peering) throw noPeering();
  c.set('peer', await peering.identifyPeer(bearerOf(c)));
  return next();
};

export const hostOnly: MiddlewareHandler<Env> = async (c, next) => {
  const guest = c.req.header(GUEST_HEADER);
  if (guest === undefined) {
    c.set('hostId', await identifyHost(c.get('backend'), bearerOf(c)));
    return next();
  }
  const peering = c.get('peering');
  if (!peering) throw noPeering();
  const peer = await peering.identifyPeer(bearerOf(c));
  c.set('peer', peer);
  c.set('hostId', await peering.identifyGuest(peer, guest));
  return next();
};
