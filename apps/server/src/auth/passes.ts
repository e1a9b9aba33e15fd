import { createHmac } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import { passes } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { hashOf, newSecret } from './secrets.ts';

type Kind = typeof passes.$inferSelect.kind;

const DAY_MS = 24 * 3_600_000;
export const LIFETIME_MS: Record<Kind, number> = { 'sign-in': DAY_MS, session: 30 * DAY_MS };

/** The administrator's token, and the sign-in codes and sessions that stand in for it. */
export class Passes {
  readonly #grid: Grid;
  readonly #token: string;

  constructor(grid: Grid, token: string) {
    this.#grid = grid;
    this.#token = token;
  }

  isToken(secret: string): boolean {
    return hashOf(secret) === hashOf(this.#token);
  }

  async issue(kind: Kind): Promise<string> {
    const { db, now } = this.#grid;
    const secret = newSecret();
    await db.delete(passes).where(lte(passes.expiresAt, now()));
    await db
      .insert(passes)
      .values({ hash: this.#hash(secret), kind, expiresAt: now() + LIFETIME_MS[kind] });
    return secret;
  }

  async isValid(kind: Kind, secret: string | undefined): Promise<boolean> {
    if (!secret) return false;
    const { db, now } = this.#grid;
    const matches = and(
      eq(passes.hash, this.#hash(secret)),
      eq(passes.kind, kind),
      gt(passes.expiresAt, now()),
    );
    return (await db.$count(passes, matches)) > 0;
  }

  async revoke(secret: string): Promise<void> {
    await this.#grid.db.delete(passes).where(eq(passes.hash, this.#hash(secret)));
  }

  /** Keyed by the token, so that changing the token ends every pass. */
  #hash(secret: string): string {
    return createHmac('sha256', this.#token).update(secret).digest('hex');
  }
}
