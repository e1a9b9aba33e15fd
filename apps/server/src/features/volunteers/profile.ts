// An owner's name and team. Changes take the ledger's lock, so that none is lost to a joining.
import {
  bannedRefusal,
  dailyCredit,
  type Owner,
  type Profile,
  type ProfileChanges,
  Refusal,
} from '@tabgrid/core';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { hosts, owners, profiles } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { WorkingSet } from '../../store/working-set.ts';
import { loadHost } from '../hosts/find.ts';

export type ProfileRow = typeof profiles.$inferSelect;
export type UnrankedProfile = Omit<Profile, 'places' | 'rankedTeam'>;

export const NO_TEAM = { team: null, teamKey: null } as const;
export const NO_LINK_CODE = { linkCodeHash: null, linkCodeUntil: null } as const;

export const teamKeyOf = (team: string): string => team.normalize('NFKC').toLowerCase();

export async function saveProfile(
  db: Db,
  ownerId: number,
  changes: Partial<ProfileRow>,
): Promise<void> {
  const values = { ...changes, ownerId };
  await db
    .insert(profiles)
    .values(values)
    .onConflictDoUpdate({ target: profiles.ownerId, set: values });
}

export async function loadUnbannedOwner(set: WorkingSet, hostId: number): Promise<Owner> {
  const host = await loadHost(set, hostId);
  if (isForgotten(host)) throw new Refusal("This host's data has been deleted.", 'unauthorized');
  const owner = set.owner(host.ownerId);
  if (owner.banned) throw bannedRefusal();
  return owner;
}

export async function readProfile({ db, now }: Backend, hostId: number): Promise<UnrankedProfile> {
  const [row] = await db
    .select({ owner: owners, profile: profiles })
    .from(hosts)
    .innerJoin(owners, eq(owners.id, hosts.ownerId))
    .leftJoin(profiles, eq(profiles.ownerId, owners.id))
    .where(eq(hosts.id, hostId));
  if (!row) throw new Error(`Host ${hostId} has no owner`);
  const { owner, profile } = row;
  return {
    id: owner.id,
    name: profile?.name ?? null,
    team: profile?.team ?? null,
    devices: profile?.devices ?? 1,
    banned: owner.banned,
    credit: Math.max(0, owner.credit),
    dailyCredit: dailyCredit(owner, now()),
  };
}

/** A team keeps the spelling that its other members have. */
async function teamCalled(db: Db, team: string, ownerId: number): Promise<Partial<ProfileRow>> {
  const teamKey = teamKeyOf(team);
  const [mate] = await db
    .select({ team: profiles.team })
    .from(profiles)
    .where(and(eq(profiles.teamKey, teamKey), ne(profiles.ownerId, ownerId)))
    .limit(1);
  return { team: mate?.team ?? team, teamKey };
}

export function changeProfile(
  backend: Backend,
  hostId: number,
  { name, team }: ProfileChanges,
): Promise<void> {
  return transact(backend, async (set) => {
    const { id } = await loadUnbannedOwner(set, hostId);
    await saveProfile(set.tx, id, {
      name,
      ...(team === null && NO_TEAM),
      ...(team && (await teamCalled(set.tx, team, id))),
    });
  });
}

export function removeName(backend: Backend, ownerId: number): Promise<{ removed: number }> {
  return transact(backend, async ({ tx }) => {
    if ((await tx.$count(owners, eq(owners.id, ownerId))) === 0) {
      throw new Refusal(`There is no owner ${ownerId}.`, 'not-found');
    }
    const named = await tx.$count(
      profiles,
      and(eq(profiles.ownerId, ownerId), isNotNull(profiles.name)),
    );
    await tx.update(profiles).set({ name: null }).where(eq(profiles.ownerId, ownerId));
    return { removed: named };
  });
}

/** Its members keep their own names and credit. */
export function removeTeam(backend: Backend, team: string): Promise<{ removed: number }> {
  return transact(backend, async ({ tx }) => {
    const members = await tx
      .update(profiles)
      .set(NO_TEAM)
      .where(eq(profiles.teamKey, teamKeyOf(team)))
      .returning({ id: profiles.ownerId });
    if (members.length === 0) throw new Refusal(`There is no team "${team}".`, 'not-found');
    return { removed: members.length };
  });
}
