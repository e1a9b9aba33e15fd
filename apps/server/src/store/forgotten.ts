import { sql } from 'drizzle-orm';
import { hosts } from './schema/schema.ts';
import type { HostRow } from './working-set.ts';

/** No token hashes to this. */
export function forgottenHash(hostId: number): string {
  return `forgotten ${hostId}`;
}

export const hostIsForgotten = sql`${hosts.tokenHash} = 'forgotten ' || ${hosts.id}`;

/** A request that was let in just before its host was forgotten must not write anything back. */
export function isForgotten({ id, tokenHash }: Pick<HostRow, 'id' | 'tokenHash'>): boolean {
  return tokenHash === forgottenHash(id);
}
