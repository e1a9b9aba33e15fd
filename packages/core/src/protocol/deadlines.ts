import { z } from 'zod';

export const ServiceClass = z.enum(['economy', 'urgent']);
export type ServiceClass = z.infer<typeof ServiceClass>;

export const POLICY_OF_CLASS: Record<ServiceClass, string> = {
  economy: 'mrc-ect',
  urgent: 'mct-lrc',
};

export const Feasibility = z.object({
  /** `safe`: in time even if any one host leaves. `tight`: in time only if they stay. */
  verdict: z.enum(['unknown', 'safe', 'tight', 'infeasible', 'met', 'missed']),
  /** Describes the unfinished tasks, while the bag has a timetable. */
  admission: z
    .object({
      /** How many tasks have both a primary and a backup. */
      admitted: z.int(),
      unprotected: z.int(),
      /** The indexes of the tasks that cannot end in time. */
      late: z.array(z.int()),
      /** The mean share of a backup's time that overlaps no other backup. */
      replicationCost: z.number().nullable(),
    })
    .nullable(),
});
export type Feasibility = z.infer<typeof Feasibility>;
