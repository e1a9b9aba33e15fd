// Personal API tokens. Each stands for its account, with whatever roles that has at the time.
import { type IssuedToken, Refusal, type TokenStatus } from '@tabgrid/core';
import { and, eq, gt, inArray, lte, type SQL } from 'drizzle-orm';
import { hashOf, newSecret } from '../../platform/secrets.ts';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { apiTokens, tokenSessions } from '../../store/schema/schema.ts';
import { LIFETIME_MS } from '../auth/passes.ts';
import { doubtSignInsOf } from '../auth/sign-in-trust.ts';

const PREFIX = 'tabgrid_';
/** A use is written down this seldom, since each write is a commit. */
const USE_NOTED_MS = 60_000;

type TokenRow = typeof apiTokens.$inferSelect;

function statusOf({ id, name, createdAt, usedAt }: TokenRow): TokenStatus {
  return { id, name, createdAt: isoTime(createdAt), usedAt: isoTime(usedAt) };
}

export async function listTokens({ db }: Backend, userId: string): Promise<TokenStatus[]> {
  const own = eq(apiTokens.userId, userId);
  return (await db.select().from(apiTokens).where(own).orderBy(apiTokens.id)).map(statusOf);
}

export async function issueToken(
  backend: Backend,
  userId: string,
  name: string,
): Promise<IssuedToken> {
  const token = PREFIX + newSecret();
  const [row] = await backend.db
    .insert(apiTokens)
    .values({ userId, name, hash: hashOf(token), createdAt: backend.now() })
    .returning();
  if (!row) throw new Error('The new token has no id');
  return { ...statusOf(row), token };
}

export async function revokeToken(backend: Backend, userId: string, id: number): Promise<void> {
  const own = and(eq(apiTokens.id, id), eq(apiTokens.userId, userId));
  const gone = await backend.db.delete(apiTokens).where(own).returning({ id: apiTokens.id });
  if (gone.length === 0) throw new Refusal(`You have no token ${id}.`, 'not-found');
  await doubtSignInsOf(backend, userId);
}

async function useToken({ db, now }: Backend, which: SQL): Promise<TokenRow | undefined> {
  const [row] = await db.select().from(apiTokens).where(which);
  if (row && now() - (row.usedAt ?? 0) >= USE_NOTED_MS) {
    await db.update(apiTokens).set({ usedAt: now() }).where(eq(apiTokens.id, row.id));
  }
  return row;
}

export async function userOfToken(backend: Backend, token: string): Promise<string | undefined> {
  if (!token.startsWith(PREFIX)) return undefined;
  return (await useToken(backend, eq(apiTokens.hash, hashOf(token))))?.userId;
}

/** A browser gets a secret of its own, so that its session can end while the token goes on. */
export async function openTokenSession(
  backend: Backend,
  token: string,
): Promise<string | undefined> {
  const { db, now } = backend;
  const row = await useToken(backend, eq(apiTokens.hash, hashOf(token)));
  if (!row) return undefined;
  const session = newSecret();
  await db.delete(tokenSessions).where(lte(tokenSessions.expiresAt, now()));
  await db
    .insert(tokenSessions)
    .values({ hash: hashOf(session), tokenId: row.id, expiresAt: now() + LIFETIME_MS.session });
  return session;
}

export async function userOfTokenSession(
  backend: Backend,
  session: string,
): Promise<string | undefined> {
  const open = backend.db
    .select({ id: tokenSessions.tokenId })
    .from(tokenSessions)
    .where(
      and(eq(tokenSessions.hash, hashOf(session)), gt(tokenSessions.expiresAt, backend.now())),
    );
  return (await useToken(backend, inArray(apiTokens.id, open)))?.userId;
}

export async function endTokenSession({ db }: Backend, session: string): Promise<void> {
  await db.delete(tokenSessions).where(eq(tokenSessions.hash, hashOf(session)));
}
