// What ends with a password, besides the sessions that better-auth ends itself.
import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import {
  accountLinks,
  apiTokens,
  credentials,
  tokenSessions,
  users,
} from '../../store/schema/schema.ts';
import { doubtSignInsOf } from '../auth/sign-in-trust.ts';

/** Tokens outlive a change, so that scripts go on. The browsers that they signed in do not. */
export async function afterPasswordChange(backend: Backend, userId: string): Promise<void> {
  const { db } = backend;
  const email = db.select({ email: users.email }).from(users).where(eq(users.id, userId));
  await db
    .delete(accountLinks)
    .where(and(isNull(accountLinks.projectId), inArray(accountLinks.email, email)));
  const tokens = db
    .select({ id: apiTokens.id })
    .from(apiTokens)
    .where(eq(apiTokens.userId, userId));
  await db.delete(tokenSessions).where(inArray(tokenSessions.tokenId, tokens));
  await doubtSignInsOf(backend, userId);
}

/** Whoever knew the old password may have made tokens and invitations with it. */
export async function afterPasswordReset(backend: Backend, userId: string): Promise<void> {
  await backend.db.delete(apiTokens).where(eq(apiTokens.userId, userId));
  await backend.db.delete(accountLinks).where(eq(accountLinks.issuedBy, userId));
  await afterPasswordChange(backend, userId);
}

/**
 * The key under which wrong guesses are counted. It changes with the password, so a new password
 * starts with none against it, in every process.
 */
export async function guessKeyOf(
  { db }: Backend,
  account: { email: string } | { userId: string },
): Promise<string> {
  const [name, isAccount]: [string, SQL] =
    'email' in account
      ? [account.email, eq(users.email, account.email)]
      : [account.userId, eq(users.id, account.userId)];
  const [stored] = await db
    .select({ password: credentials.password })
    .from(credentials)
    .innerJoin(users, eq(users.id, credentials.userId))
    .where(isAccount);
  return hashOf(`${name} ${stored?.password}`);
}
