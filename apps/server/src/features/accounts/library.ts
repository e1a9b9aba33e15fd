// better-auth keeps the accounts, their passwords and their sessions. Its own HTTP routes are not
// served: ours call it, so that there is no way to sign up but an invitation.
import {
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  type PasswordChange,
  Refusal,
} from '@tabgrid/core';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { isAPIError } from 'better-auth/api';
import { parseSetCookieHeader } from 'better-auth/cookies/utils';
import { betterAuth } from 'better-auth/minimal';
import { lt } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { credentials, sessions, users, verifications } from '../../store/schema/schema.ts';
import { LIFETIME_MS } from '../auth/passes.ts';

/** A session is the signed value of a cookie. */
export interface Library {
  signUp(account: { name: string; email: string; password: string }): Promise<string>;
  signIn(account: { email: string; password: string }): Promise<string>;
  userOf(session: string): Promise<string | undefined>;
  signOut(session: string): Promise<void>;
  /** Ends all of the account's sessions, and returns a new one. */
  changePassword(session: string, change: PasswordChange): Promise<string>;
  /** Ends all of the account's sessions. */
  setPassword(userId: string, password: string): Promise<void>;
}

const COOKIE = 'session';

function carrying(session: string): Headers {
  return new Headers({ cookie: `${COOKIE}=${encodeURIComponent(session)}` });
}

async function sessionFrom(call: Promise<{ headers: Headers }>, refusal: Refusal): Promise<string> {
  const { headers } = await call.catch((error) => {
    throw isAPIError(error) && error.statusCode < 500 ? refusal : error;
  });
  const session = parseSetCookieHeader(headers.get('set-cookie') ?? '').get(COOKIE)?.value;
  if (!session) throw new Error('better-auth opened no session');
  return decodeURIComponent(session);
}

export function openLibrary({ db, log }: Backend, secret: string): Library {
  const { api, $context } = betterAuth({
    secret,
    baseURL: 'http://localhost',
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.error(message) },
    database: drizzleAdapter(db, {
      provider: 'pg',
      transaction: true,
      schema: { user: users, session: sessions, account: credentials, verification: verifications },
    }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    session: { expiresIn: LIFETIME_MS.session / 1000, disableSessionRefresh: true },
    advanced: { useSecureCookies: false, cookies: { session_token: { name: COOKIE } } },
  });

  return {
    signUp: (body) =>
      sessionFrom(
        api.signUpEmail({ body, returnHeaders: true }),
        new Refusal(`Cannot make an account for ${body.email}. Open the link again.`, 'conflict'),
      ),
    async signIn(body) {
      await db.delete(sessions).where(lt(sessions.expiresAt, new Date()));
      return sessionFrom(
        api.signInEmail({ body, returnHeaders: true }),
        new Refusal('That email or that password is wrong.', 'unauthorized'),
      );
    },
    userOf: async (session) => (await api.getSession({ headers: carrying(session) }))?.user.id,
    async signOut(session) {
      await api.signOut({ headers: carrying(session) });
    },
    changePassword: (session, { current, password }) =>
      sessionFrom(
        api.changePassword({
          headers: carrying(session),
          body: { currentPassword: current, newPassword: password, revokeOtherSessions: true },
          returnHeaders: true,
        }),
        new Refusal('That is not your current password.'),
      ),
    async setPassword(userId, password) {
      const { internalAdapter, password: hasher } = await $context;
      await internalAdapter.updatePassword(userId, await hasher.hash(password));
      await internalAdapter.deleteUserSessions(userId);
    },
  };
}
