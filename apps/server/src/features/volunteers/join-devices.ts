// A link code joins the owner that enters it to the owner that asked for it.
import { randomInt } from 'node:crypto';
import { type DeviceCode, joinOwners, overLimit, Refusal } from '@tabgrid/core';
import { and, eq, gt } from 'drizzle-orm';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { hosts, owners, profiles } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loadUnbannedOwner, NO_LINK_CODE, saveProfile } from './profile.ts';

const CODE_MS = 600_000;
/** Crockford's, which has no two characters that look alike. Ten of them hold 50 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

function randomGroup(): string {
  return Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

function hashOfCode(typed: string): string {
  const code = typed.toUpperCase().replace(/[^0-9A-Z]/g, '');
  return hashOf(code.replaceAll('O', '0').replace(/[IL]/g, '1'));
}

/** An owner has one code at a time. */
export function issueLinkCode(backend: Backend, hostId: number): Promise<DeviceCode> {
  const code = `${randomGroup()}-${randomGroup()}`;
  return transact(backend, async (set) => {
    const { id } = await loadUnbannedOwner(set, hostId);
    await saveProfile(set.tx, id, {
      linkCodeHash: hashOfCode(code),
      linkCodeUntil: set.now + CODE_MS,
    });
    return { code, lastsMs: CODE_MS };
  });
}

export function linkByCode(backend: Backend, hostId: number, code: string): Promise<void> {
  return transact(backend, async (set) => {
    const { tx, now } = set;
    const joiner = await loadUnbannedOwner(set, hostId);
    const [issuer] = await tx
      .select()
      .from(profiles)
      .where(and(eq(profiles.linkCodeHash, hashOfCode(code)), gt(profiles.linkCodeUntil, now)));
    if (!issuer) {
      throw new Refusal(
        'That code is wrong, used or too old. Get a new one on the other device.',
        'not-found',
      );
    }
    if (issuer.ownerId === joiner.id) {
      throw new Refusal(
        'That code is your own. Enter it on a device that is not linked yet.',
        'conflict',
      );
    }
    await set.loadHosts(eq(hosts.ownerId, issuer.ownerId));
    const owner = set.owner(issuer.ownerId);
    joinOwners(set, owner, joiner);
    set.noteFormerIds(owner);
    const { linkedDevices } = backend.limits;
    if (owner.formerIds.length >= linkedDevices) {
      throw new Refusal(
        overLimit('The number of linked devices', 'linkedDevices', linkedDevices),
        'conflict',
      );
    }

    // Written at once, since the joiner's row goes, and a recall finds its work by these hosts.
    await tx.update(hosts).set({ ownerId: owner.id }).where(eq(hosts.ownerId, joiner.id));
    set.host(hostId).ownerId = owner.id;
    const [own] = await tx.select().from(profiles).where(eq(profiles.ownerId, joiner.id));
    await tx.delete(owners).where(eq(owners.id, joiner.id));
    const { team, teamKey } = issuer.team === null && own ? own : issuer;
    await saveProfile(tx, owner.id, {
      ...NO_LINK_CODE,
      name: issuer.name ?? own?.name,
      team,
      teamKey,
      devices: issuer.devices + (own?.devices ?? 1),
    });
  });
}
