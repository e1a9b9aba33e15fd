import { createHash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Secrets are long and random, so a plain hash hides them. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
