// Personal API tokens. Each stands for its account, with whatever roles that has at the time.
import { type IssuedToken, Refusal, type TokenStatus } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { hashOf, newSecret } from '../auth/secrets.ts';
import { apiTokens } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { isoTime } from '../time.ts';

const PREFIX = 'tabgrid_';
/** A use is written down this seldom, since each write is a commit. */
const USE_NOTED_MS = 60_000;

function statusOf({ id, name, createdAt, usedAt }: typeof apiTokens.$inferSelect): TokenStatus {
  return { id, name, createdAt: isoTime(createdAt), usedAt: isoTime(usedAt) };
}

export async function listTokens({ db }: Grid, userId: string): Promise<TokenStatus[]> {
  const own = eq(apiTokens.userId, userId);
  return (await db.select().from(apiTokens).where(own).orderBy(apiTokens.id)).map(statusOf);
}

export async function issueToken(grid: Grid, userId: string, name: string): Promise<IssuedToken> {
  const token = PREFIX + newSecret();
  const [row] = await grid.db
    .insert(apiTokens)
    .values({ userId, name, hash: hashOf(token), createdAt: grid.now() })
    .returning();
  if (!row) throw new Error('The new token has no id');
  return { ...statusOf(row), token };
}

export async function revokeToken({ db }: Grid, userId: string, id: number): Promise<void> {
  const own = and(eq(apiTokens.id, id), eq(apiTokens.userId, userId));
  const gone = await db.delete(apiTokens).where(own).returning({ id: apiTokens.id });
  if (gone.length === 0) throw new Refusal(`You have no token ${id}.`, 'not-found');
}

export async function userOfToken({ db, now }: Grid, token: string): Promise<string | undefined> {
  if (!token.startsWith(PREFIX)) return undefined;
  const thisToken = eq(apiTokens.hash, hashOf(token));
  const [row] = await db.select().from(apiTokens).where(thisToken);
  if (row && now() - (row.usedAt ?? 0) >= USE_NOTED_MS) {
    await db.update(apiTokens).set({ usedAt: now() }).where(thisToken);
  }
  return row?.userId;
}
