// What ends with a password, besides the sessions that better-auth ends itself.
import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { hashOf } from '../auth/secrets.ts';
import { doubtSignInsOf } from '../auth/sign-in-trust.ts';
import { accountLinks, apiTokens, credentials, tokenSessions, users } from '../database/schema.ts';
import type { Grid } from '../grid.ts';

/** Tokens outlive a change, so that scripts go on. The browsers that they signed in do not. */
export async function afterPasswordChange(grid: Grid, userId: string): Promise<void> {
  const { db } = grid;
  const email = db.select({ email: users.email }).from(users).where(eq(users.id, userId));
  await db
    .delete(accountLinks)
    .where(and(isNull(accountLinks.projectId), inArray(accountLinks.email, email)));
  const tokens = db
    .select({ id: apiTokens.id })
    .from(apiTokens)
    .where(eq(apiTokens.userId, userId));
  await db.delete(tokenSessions).where(inArray(tokenSessions.tokenId, tokens));
  await doubtSignInsOf(grid, userId);
}

/** Whoever knew the old password may have made tokens and invitations with it. */
export async function afterPasswordReset(grid: Grid, userId: string): Promise<void> {
  await grid.db.delete(apiTokens).where(eq(apiTokens.userId, userId));
  await grid.db.delete(accountLinks).where(eq(accountLinks.issuedBy, userId));
  await afterPasswordChange(grid, userId);
}

/**
 * The key under which wrong guesses are counted. It changes with the password, so a new password
 * starts with none against it, in every process.
 */
export async function guessKeyOf(
  { db }: Grid,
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
