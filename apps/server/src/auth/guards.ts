import { GUEST_HEADER, Refusal } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { csrf } from 'hono/csrf';
import { withOwnFiles } from '../accounts/own-files.ts';
import { identifyHost } from '../hosts/identity.ts';
import type { Env } from '../http/env.ts';
import { identifyGuest, identifyPeer } from '../peers/guests.ts';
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
  if (caller.kind === 'scientist') c.set('grid', withOwnFiles(c.var.grid, caller));
  return bearerOf(c) ? next() : fromOwnPage(c, next);
};

export const hostOnly: MiddlewareHandler<Env> = async (c, next) => {
  const grid = c.get('grid');
  const guest = c.req.header(GUEST_HEADER);
  if (guest === undefined) c.set('hostId', await identifyHost(grid, bearerOf(c)));
  else {
    const peer = await identifyPeer(grid, bearerOf(c));
    c.set('peer', peer);
    c.set('hostId', await identifyGuest(grid, peer, guest));
  }
  return next();
};

export const peerOnly: MiddlewareHandler<Env> = async (c, next) => {
  c.set('peer', await identifyPeer(c.var.grid, bearerOf(c)));
  await next();
};
