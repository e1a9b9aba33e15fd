import type { OpenAPIHono } from '@hono/zod-openapi';
import { Refusal, Session, SignIn } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { deleteCookie, getCookie } from 'hono/cookie';
import { users } from '../../store/schema/schema.ts';
import { guessKeyOf } from '../accounts/passwords.ts';
import { listAccounts } from '../accounts/people.ts';
import { endTokenSession, openTokenSession } from '../accounts/tokens.ts';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import { networkOf } from '../api/network.ts';
import type { Caller } from './caller.ts';
import { limitGuesses } from './guesses.ts';
import { callerOf, callerOfCookie, cookieName, isAccountSession, keepSession } from './identify.ts';
import { doubtAfterSignOut } from './sign-in-trust.ts';

const path = '/session';
const responses = jsonReply(Session);

export async function sessionOf(c: Context<Env>, caller: Caller | undefined): Promise<Session> {
  if (caller?.kind !== 'scientist') return { signedIn: caller !== undefined };
  const [account] = await listAccounts(c.var.backend, eq(users.id, caller.userId));
  return { signedIn: account !== undefined, account, byPassword: caller.session !== undefined };
}

async function emailTried(c: Context<Env>): Promise<string | undefined> {
  const { data } = SignIn.safeParse(await c.req.json().catch(() => undefined));
  return data && 'email' in data ? data.email : undefined;
}

async function openSession({ var: services }: Context<Env>, given: SignIn): Promise<string> {
  const { backend, passes, library } = services;
  if ('email' in given) return (await library()).signIn(given);
  const { token } = given;
  if (passes.isToken(token) || (await passes.isValid('sign-in', token)))
    return passes.issue('session');
  const session = await openTokenSession(backend, token);
  if (session) return session;
  throw new Refusal('That token is wrong, or that sign-in link has expired.', 'unauthorized');
}

export const sessionRoutes = (): OpenAPIHono<Env> =>
  routes()
    .openapi(
      route('anyone', {
        operationId: 'getSession',
        method: 'get',
        path,
        summary: 'Who the caller is, if anyone',
        responses,
      }),
      async (c) => c.json(await sessionOf(c, await callerOf(c)), 200),
    )
    .openapi(
      route('anyone', {
        operationId: 'signIn',
        method: 'post',
        path,
        summary: 'Trade an email and a password, a token or a sign-in code for a session cookie',
        middleware: [
          limitBody(() => 4096),
          limitGuesses('wrongPasswordsPerNetwork', async (c) =>
            (await emailTried(c)) ? networkOf(c) : undefined,
          ),
          limitGuesses('wrongPasswordsPerAccount', async (c) => {
            const email = await emailTried(c);
            return email && guessKeyOf(c.var.backend, { email });
          }),
        ],
        request: jsonBody(SignIn),
        responses,
      }),
      async (c) => {
        const session = await openSession(c, c.req.valid('json'));
        keepSession(c, session);
        return c.json(await sessionOf(c, await callerOfCookie(c, session)), 200);
      },
    )
    .openapi(
      route('anyone', {
        operationId: 'signOut',
        method: 'delete',
        path,
        summary: 'Sign out',
        responses,
      }),
      async (c) => {
        const { backend, passes, library } = c.var;
        const session = getCookie(c, cookieName(c)) ?? '';
        const caller = await callerOfCookie(c);
        if (isAccountSession(session)) await (await library()).signOut(session);
        else await Promise.all([passes.revoke(session), endTokenSession(backend, session)]);
        if (caller) await doubtAfterSignOut(backend, caller);
        deleteCookie(c, cookieName(c));
        return c.json({ signedIn: false }, 200);
      },
    );
