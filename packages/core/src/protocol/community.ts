// What volunteers see of their credit, and of each other.
import { z } from 'zod';
import { MAX_NAME_LENGTH } from './bounds.ts';
import { matching } from './common.ts';

/** A public name. The only invisible characters allowed are the joiners that some scripts need. */
export const PublicName = z
  .string()
  .normalize()
  .overwrite((name) => name.replace(/\s+/g, ' ').trim())
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`)
  .check(
    matching(/^(?:\p{Join_Control}|[^\p{Cc}\p{Cs}\p{Cf}])*$/u, 'must not hold control characters'),
  )
  .check(matching(/(?!\p{DI})[\p{L}\p{N}\p{S}]/u, 'needs a letter, a digit or an emoji'));

/** Null removes the name or the team. */
export const ProfileChanges = z
  .strictObject({ name: PublicName.nullable(), team: PublicName.nullable() })
  .partial();
export type ProfileChanges = z.infer<typeof ProfileChanges>;

const Credit = z.object({
  /** One for each accepted task of its bag's mean cost, shared along the lineage. */
  credit: z.number(),
  /** The recent average: credit a day, with a half-life of a week. */
  dailyCredit: z.number(),
});

export const Ranking = z.enum(['dailyCredit', 'credit']);
export type Ranking = z.infer<typeof Ranking>;

const Places = z.record(Ranking, z.int());

export const Profile = Credit.extend({
  id: z.int(),
  name: z.string().nullable(),
  team: z.string().nullable(),
  devices: z.int(),
  banned: z.boolean(),
  /** The owner's rank, from 1, among the owners that have a name. */
  places: Places.nullable(),
});
export type Profile = z.infer<typeof Profile>;

const RankedOwner = Credit.extend({ id: z.int(), name: z.string(), team: z.string().nullable() });
export type RankedOwner = z.infer<typeof RankedOwner>;

const RankedTeam = Credit.extend({ name: z.string(), members: z.int() });
export type RankedTeam = z.infer<typeof RankedTeam>;

export const Leaderboard = z.object({ owners: z.array(RankedOwner), teams: z.array(RankedTeam) });
export type Leaderboard = z.infer<typeof Leaderboard>;

export const DeviceCode = z.object({ code: z.string(), lastsMs: z.int() });
export type DeviceCode = z.infer<typeof DeviceCode>;

export const DeviceLink = z.strictObject({ code: z.string().max(40) });
