import { createHmac } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import { hashOf, newSecret } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { passes } from '../../store/schema/schema.ts';

type Kind = typeof passes.$inferSelect.kind;

const DAY_MS = 24 * 3_600_000;
export const LIFETIME_MS: Record<Kind, number> = { 'sign-in': DAY_MS, session: 30 * DAY_MS };

/** The administrator's token, and the sign-in codes and sessions that stand in for it. */
export class Passes {
  readonly #backend: Backend;
  readonly #token: string;

  constructor(backend: Backend, token: string) {
    this.#backend = backend;
    this.#token = token;
  }

  isToken(secret: string): boolean {
    return hashOf(secret) === hashOf(this.#token);
  }

  async issue(kind: Kind): Promise<string> {
    const { db, now } = this.#backend;
    const secret = newSecret();
    await db.delete(passes).where(lte(passes.expiresAt, now()));
    await db
      .insert(passes)
      .values({ hash: this.#hash(secret), kind, expiresAt: now() + LIFETIME_MS[kind] });
    return secret;
  }

  async isValid(kind: Kind, secret: string | undefined): Promise<boolean> {
    if (!secret) return false;
    const { db, now } = this.#backend;
    const matches = and(
      eq(passes.hash, this.#hash(secret)),
      eq(passes.kind, kind),
      gt(passes.expiresAt, now()),
    );
    return (await db.$count(passes, matches)) > 0;
  }

  async revoke(secret: string): Promise<void> {
    await this.#backend.db.delete(passes).where(eq(passes.hash, this.#hash(secret)));
  }

  /** Keyed by the token, so that changing the token ends every pass. */
  #hash(secret: string): string {
    return createHmac('sha256', this.#token).update(secret).digest('hex');
  }
}
