// What volunteers see of their credit, and of each other.
import { z } from 'zod';
import { faultInName, tidyName } from './public-name.ts';

export const PublicName = z
  .string()
  .overwrite(tidyName)
  .superRefine((name, context) => {
    const fault = faultInName(name);
    if (fault) context.addIssue(fault);
  });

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

const RankedTeam = Credit.extend({ name: z.string(), members: z.int() });
export type RankedTeam = z.infer<typeof RankedTeam>;

export const Profile = Credit.extend({
  id: z.int(),
  name: z.string().nullable(),
  team: z.string().nullable(),
  devices: z.int(),
  banned: z.boolean(),
  /** The owner's rank, from 1, among the owners that have a name. */
  places: Places.nullable(),
  /** The owner's team as the leaderboards have it, however far down. */
  rankedTeam: RankedTeam.extend({ places: Places }).nullable(),
});
export type Profile = z.infer<typeof Profile>;

const RankedOwner = Credit.extend({ id: z.int(), name: z.string(), team: z.string().nullable() });
export type RankedOwner = z.infer<typeof RankedOwner>;

export const Leaderboard = z.object({ owners: z.array(RankedOwner), teams: z.array(RankedTeam) });
export type Leaderboard = z.infer<typeof Leaderboard>;

export const DeviceCode = z.object({ code: z.string(), lastsMs: z.int() });
export type DeviceCode = z.infer<typeof DeviceCode>;

export const EnteredCode = z.strictObject({ code: z.string().max(40) });

export const DeviceLink = EnteredCode.extend({
  /** Whose name and team stay where both owners have one: this host's, or by default the other's. */
  keep: z.enum(['own', 'other']).optional(),
});
export type DeviceLink = z.infer<typeof DeviceLink>;

const Naming = Profile.pick({ name: true, team: true });
export type Naming = z.infer<typeof Naming>;

/** What the joined owner would be called, for each choice of `keep`. */
export const LinkPreview = z.object({ own: Naming, other: Naming });
export type LinkPreview = z.infer<typeof LinkPreview>;
