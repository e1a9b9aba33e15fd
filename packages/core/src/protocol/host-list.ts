// What scientists see of the hosts.
import { z } from 'zod';
import { Abilities, Label } from './common.ts';

export const HostStatus = z.object({
  id: z.int(),
  /** Such as "Chrome on Linux". */
  label: z.string(),
  present: z.boolean(),
  cores: z.int(),
  abilities: Abilities,
  pool: z.string(),
  /** Relative to a typical laptop core: measured, then corrected by results. */
  speed: z.number(),
  /** Attempts held now. */
  leased: z.int(),
  results: z.int(),
  failures: z.int(),
  /** PSM's `d` and `f`, in mean tasks: its mean delay, and all the time that it has lost. */
  penalties: z.object({ delay: z.number(), failure: z.number() }),
  /** The host gets no new work until then. It erred, gave a wrong result, or kept giving work back. */
  backoffUntil: z.string().nullable(),
  /** A peer lends this host. */
  guest: z.boolean(),
  /** The host's results need no second vote, in any project or in the caller's projects listed. */
  trusted: z.boolean(),
  trustedIn: z.array(z.string()),
  /** The part of that trust that was granted, rather than gained by signing in. */
  vouched: z.boolean(),
  vouchedIn: z.array(z.string()),
  owner: z.object({
    id: z.int(),
    name: z.string().nullable(),
    team: z.string().nullable(),
    /** `proven` owners are checked at random; all others always. */
    standing: z.enum(['new', 'proven', 'caught', 'banned']),
    /** Checks passed since it was last caught. */
    passes: z.int(),
    /** Wrong results that were this owner's work alone. */
    strikes: z.int(),
    /** One for each accepted task of its bag's mean cost, shared along the lineage. */
    credit: z.number(),
    dailyCredit: z.number(),
  }),
  seenAt: z.string(),
});
export type HostStatus = z.infer<typeof HostStatus>;

export const HostFilter = z.object({
  show: z.enum(['all', 'present', 'trusted', 'caught', 'banned', 'named']).default('all'),
  /** An id, such as 3, "Host 3" or "Owner 3", or part of a name, a team, a browser or a pool. */
  search: Label.optional(),
});
export type HostFilter = z.infer<typeof HostFilter>;

export const HostOrder = z.object({
  /** Of hosts that tie, the newest comes first. */
  sort: z
    .enum(['present', 'credit', 'passes', 'speed', 'results', 'failures', 'delay', 'failure'])
    .default('present'),
  order: z.enum(['desc', 'asc']).default('desc'),
});
export type HostOrder = z.infer<typeof HostOrder>;

export const HostCounts = z.object({
  total: z.int(),
  matching: z.int(),
  present: z.int(),
  /** The cores of the hosts that are present. */
  cores: z.int(),
});
export type HostCounts = z.infer<typeof HostCounts>;

/** A result that lost a vote. Only a `wrong` one counts against its owner. */
export const WrongResult = z.object({
  bagId: z.int(),
  bagName: z.string(),
  index: z.int(),
  hostId: z.int(),
  verdict: z.enum(['wrong', 'outvoted']),
});
export type WrongResult = z.infer<typeof WrongResult>;

/** What banning an owner would do now. */
export const BanEffect = z.object({
  ownerId: z.int(),
  hostIds: z.array(z.int()),
  /** The tasks that its hosts hold. */
  leased: z.int(),
  /** The bags with accepted rows that rest on its work, the newest first. */
  bags: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      rows: z.int(),
      /** A verified bag's rows are recalled, unless other votes suffice. Any other bag's stay. */
      verified: z.boolean(),
      /** Why a recalled row would not run at once. */
      held: z.enum(['paused', 'cancelled', 'deleted']).nullable(),
    }),
  ),
});
export type BanEffect = z.infer<typeof BanEffect>;
