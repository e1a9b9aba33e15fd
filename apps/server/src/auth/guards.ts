import { GUEST_HEADER, Refusal } from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie } from 'hono/cookie';
import { csrf } from 'hono/csrf';
import { identifyHost } from '../hosts/identity.ts';
import type { Env } from '../http/env.ts';
import { identifyGuest, identifyPeer } from '../peers/guests.ts';
import { ADMINISTRATOR } from './caller.ts';

function bearerOf(c: Context): string | undefined {
  return c.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
}

/** Browsers send a cookie to every port of a machine, so each server needs a name of its own. */
export function cookieName(c: Context): string {
  return `tabgrid_session${new URL(c.req.url).port}`;
}

export function hasSession(c: Context<Env>): Promise<boolean> {
  return c.var.passes.isValid('session', getCookie(c, cookieName(c)));
}

export async function isScientist(c: Context<Env>): Promise<boolean> {
  const bearer = bearerOf(c);
  return bearer ? c.var.passes.isToken(bearer) : hasSession(c);
}

/** Compares hosts, not origins: behind a proxy the page is https and this server is not. */
const fromOwnPage = csrf({
  origin: (origin, c) => URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host,
});

export const signedInOnly: MiddlewareHandler<Env> = async (c, next) => {
  if (!(await isScientist(c))) {
    throw new Refusal(
      'This needs the administrator\'s token: sign in, or send "Authorization: Bearer <token>".',
      'unauthorized',
    );
  }
  c.set('caller', ADMINISTRATOR);
  return bearerOf(c) ? next() : fromOwnPage(c, next);
};

export const hostOnly: MiddlewareHandler<Env> = async (c, next) => {
  const { grid } = c.var;
  const guest = c.req.header(GUEST_HEADER);
  if (guest === undefined) c.set('hostId', await identifyHost(grid, bearerOf(c)));
  else {
    const peer = await identifyPeer(grid, bearerOf(c));
    c.set('peer', peer);
    c.set('hostId', await identifyGuest(grid, peer, guest));
  }
  await next();
};

export const peerOnly: MiddlewareHandler<Env> = async (c, next) => {
  c.set('peer', await identifyPeer(c.var.grid, bearerOf(c)));
  await next();
};
