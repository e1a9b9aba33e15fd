import { Refusal, Session, SignIn } from '@tabgrid/core';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { jsonBody, jsonReply, limitBody, route, routes } from '../http/describe.ts';
import { cookieName, isScientist } from './guards.ts';
import { LIFETIME_MS } from './passes.ts';

const path = '/session';
const responses = jsonReply(Session);

export const sessionRoutes = routes()
  .openapi(
    route('anyone', { method: 'get', path, summary: 'Whether the caller is signed in', responses }),
    async (c) => c.json({ signedIn: await isScientist(c) }, 200),
  )
  .openapi(
    route('anyone', {
      method: 'post',
      path,
      summary: "Trade the administrator's token or a sign-in code for a session cookie",
      middleware: [limitBody(() => 4096)],
      request: jsonBody(SignIn),
      responses,
    }),
    async (c) => {
      const { token } = c.req.valid('json');
      const { passes } = c.var;
      if (!passes.isToken(token) && !(await passes.isValid('sign-in', token))) {
        throw new Refusal('That token is wrong, or that sign-in link has expired.', 'unauthorized');
      }
      setCookie(c, cookieName(c), await passes.issue('session'), {
        httpOnly: true,
        sameSite: 'Strict',
        secure: c.req.header('origin')?.startsWith('https:'),
        maxAge: LIFETIME_MS.session / 1000,
      });
      return c.json({ signedIn: true }, 200);
    },
  )
  .openapi(
    route('anyone', { method: 'delete', path, summary: 'Sign out', responses }),
    async (c) => {
      await c.var.passes.revoke(getCookie(c, cookieName(c)) ?? '');
      deleteCookie(c, cookieName(c));
      return c.json({ signedIn: false }, 200);
    },
  );
