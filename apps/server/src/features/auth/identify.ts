// Who makes a request: the administrator, a scientist with an account, or neither.
import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { memberships } from '../../store/schema/schema.ts';
import { userOfToken, userOfTokenSession } from '../accounts/tokens.ts';
import type { Env } from '../api/env.ts';
import { ADMINISTRATOR, type Caller } from './caller.ts';
import { LIFETIME_MS } from './passes.ts';

export function bearerOf(c: Context): string | undefined {
  return c.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
}

/** Browsers send a cookie to every port of a machine, so each server needs a name of its own. */
export function cookieName(c: Context): string {
  return `tabgrid_session${new URL(c.req.url).port}`;
}

export function keepSession(c: Context, session: string): void {
  setCookie(c, cookieName(c), session, {
    httpOnly: true,
    sameSite: 'Strict',
    secure: c.req.header('origin')?.startsWith('https:'),
    maxAge: LIFETIME_MS.session / 1000,
  });
}

/** Of the secrets that a cookie may hold, only better-auth's has a signature after a dot. */
export function isAccountSession(cookie: string): boolean {
  return cookie.includes('.');
}

async function scientist(
  c: Context<Env>,
  userId: string | undefined,
  session?: string,
): Promise<Caller | undefined> {
  if (!userId) return undefined;
  const joined = await c.var.backend.db
    .select()
    .from(memberships)
    .where(eq(memberships.userId, userId))
    .orderBy(memberships.projectId);
  const roles = new Map(joined.map(({ projectId, role }) => [projectId, role]));
  return { kind: 'scientist', userId, roles, session };
}

/** The cookie holds an account's session, the administrator's, or one opened by a personal token. */
export async function callerOfCookie(
  c: Context<Env>,
  cookie = c.req.header('cookie') && getCookie(c, cookieName(c)),
): Promise<Caller | undefined> {
  if (!cookie) return undefined;
  const { backend, passes, library } = c.var;
  if (isAccountSession(cookie)) return scientist(c, await (await library()).userOf(cookie), cookie);
  if (await passes.isValid('session', cookie)) return ADMINISTRATOR;
  return scientist(c, await userOfTokenSession(backend, cookie));
}

export async function callerOf(c: Context<Env>): Promise<Caller | undefined> {
  const bearer = bearerOf(c);
  if (!bearer) return callerOfCookie(c);
  if (c.var.passes.isToken(bearer)) return ADMINISTRATOR;
  return scientist(c, await userOfToken(c.var.backend, bearer));
}
