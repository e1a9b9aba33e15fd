// A link code joins the owner that enters it to the owner that asked for it.
import { randomInt } from 'node:crypto';
import {
  type DeviceCode,
  type DeviceLink,
  joinOwners,
  type LinkPreview,
  type Naming,
  type Owner,
  overLimit,
  Refusal,
} from '@tabgrid/core';
import { and, eq, gt } from 'drizzle-orm';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { hosts, owners, profiles } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { WorkingSet } from '../../store/working-set.ts';
import { loadUnbannedOwner, NO_LINK_CODE, type ProfileRow, saveProfile } from './profile.ts';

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

interface Sides {
  joiner: Owner;
  /** Absent while the joiner has never had a name, a team or a code. */
  own?: ProfileRow;
  issuer: ProfileRow;
}

async function loadSides(set: WorkingSet, hostId: number, code: string): Promise<Sides> {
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
  const [own] = await tx.select().from(profiles).where(eq(profiles.ownerId, joiner.id));
  return { joiner, own, issuer };
}

/** The name and the team of the side that is kept. The other side fills in what that one lacks. */
function joinedNaming(
  { own, issuer }: Sides,
  keep: DeviceLink['keep'],
): Pick<ProfileRow, 'name' | 'team' | 'teamKey'> {
  const [kept, spare] = keep === 'own' && own ? [own, issuer] : [issuer, own ?? issuer];
  const { team, teamKey } = kept.team === null ? spare : kept;
  return { name: kept.name ?? spare.name, team, teamKey };
}

export function previewLink(backend: Backend, hostId: number, code: string): Promise<LinkPreview> {
  return transact(backend, async (set) => {
    const sides = await loadSides(set, hostId, code);
    const keeping = (keep: DeviceLink['keep']): Naming => {
      const { name, team } = joinedNaming(sides, keep);
      return { name, team };
    };
    return { own: keeping('own'), other: keeping('other') };
  });
}

export function linkByCode(
  backend: Backend,
  hostId: number,
  { code, keep }: DeviceLink,
): Promise<void> {
  return transact(backend, async (set) => {
    const { tx } = set;
    const sides = await loadSides(set, hostId, code);
    const { joiner, own, issuer } = sides;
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
    await tx.delete(owners).where(eq(owners.id, joiner.id));
    await saveProfile(tx, owner.id, {
      ...NO_LINK_CODE,
      ...joinedNaming(sides, keep),
      devices: issuer.devices + (own?.devices ?? 1),
    });
  });
}
