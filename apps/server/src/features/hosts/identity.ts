import { newHost, Refusal, type Registration } from '@tabgrid/core';
import Bowser from 'bowser';
import { LRUCache } from 'lru-cache';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { hashOf, newSecret } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { batched } from '../../store/batched.ts';
import { hosts } from '../../store/schema/schema.ts';
import { addOwners } from '../volunteers/add.ts';

function labelOf(userAgent: string | undefined): string {
  const { browser, os } = Bowser.parse(userAgent?.slice(0, 300) || '-');
  return [browser.name?.slice(0, 40) || 'A browser', os.name].filter(Boolean).join(' on ');
}

interface Newcomer {
  userAgent?: string;
  transient?: boolean;
}

function registerHosts(backend: Backend, newcomers: readonly Newcomer[]): Promise<Registration[]> {
  const now = backend.now();
  const tokens = newcomers.map(() => newSecret());
  return backend.db.transaction(async (tx) => {
    const rows = (await addOwners(tx, now, tokens.length)).map((ownerId, at) => ({
      ...newHost(0, ownerId),
      id: undefined,
      tokenHash: hashOf(tokens[at] as string),
      label: labelOf(newcomers[at]?.userAgent),
      transient: newcomers[at]?.transient ?? false,
      seenAt: now,
    }));
    const added = await tx
      .insert(hosts)
      .values(rows)
      .returning({ id: hosts.id, hash: hosts.tokenHash });
    const ids = new Map(added.map(({ id, hash }) => [hash, id]));
    return tokens.map((token) => ({ hostId: ids.get(hashOf(token)) as number, token }));
  });
}

export const registerHost = batched({ run: registerHosts });

const hostWithHash = batched({
  async run({ db }, hashes: readonly string[]) {
    const found = await db
      .select({ id: hosts.id, hash: hosts.tokenHash })
      .from(hosts)
      .where(isAnyOf(hosts.tokenHash, hashes));
    const ids = new Map(found.map(({ hash, id }) => [hash, id]));
    return hashes.map((hash) => ids.get(hash));
  },
});

/** Caches hosts' ids by token hash. Other processes accept a forgotten host's token until the `ttl` ends. */
export function newRecentHosts(): Backend['recentHosts'] {
  return new LRUCache({ max: 10_000, ttl: 5_000 });
}

export async function identifyHost(backend: Backend, token = ''): Promise<number> {
  // A proxy may have taken the token away, and its host must not conclude that it is forgotten.
  if (!token) throw new Refusal('No host token reached the server.', 'unauthorized');
  const hash = hashOf(token);
  const known = backend.recentHosts.get(hash);
  if (known) return known;
  const id = await hostWithHash(backend, hash);
  if (!id) throw new Refusal('This host is not known here. Register again.', 'unknown-host');
  backend.recentHosts.set(hash, id);
  return id;
}
