// The format is described in docs/reference/simulator.md. Times are in seconds.
import {
  Budget,
  defaultLimits,
  defaultRules,
  faultsIn,
  MAX_CORES,
  PoolName,
  PoolSettings,
  Refusal,
  Tickets,
  VISITORS,
} from '@tabgrid/core';
import { z } from 'zod';
import { Distribution } from './distribution.ts';
import { Spells } from './spells.ts';

const MAX_SEATS = 1_000_000;
export const MAX_RIVALS = 100;
const Share = z.number().min(0).max(1);
const Seconds = z.number().min(0).max(1e6);

const Moment = z.number().min(0).max(1e9);
const Cores = z.int().min(1).max(MAX_CORES);
const Tally = z.int().min(0);
const Name = z.string().max(100);

/** From the time `at` on, what it names has the new value. */
const HostChange = z.strictObject({
  at: Moment,
  cores: Cores.optional(),
  trusted: z.boolean().optional(),
  pool: PoolName.optional(),
});
export type HostChange = z.infer<typeof HostChange>;

const BagChange = z.strictObject({
  at: Moment,
  paused: z.boolean().optional(),
  budget: Budget.nullable().optional(),
  tickets: Tickets.optional(),
  projectTickets: Tickets.optional(),
});
export type BagChange = z.infer<typeof BagChange>;

const HostGroup = z.strictObject({
  count: z.int().min(0).max(MAX_SEATS),
  cores: Cores.default(1),
  speed: Distribution.default(1),
  arrives: Distribution.default(0),
  stay: Distribution.optional(),
  away: Distribution.optional(),
  returns: z.boolean().default(false),
  silent: Share.default(0),
  slowdown: Spells.extend({ factor: Share }).optional(),
  fails: Share.default(0),
  broken: Share.default(0),
  breaksAfter: z.int().min(0).default(0),
  lies: Share.default(0),
  colludes: z.boolean().default(false),
  turnsAfter: z.int().min(0).default(0),
  trusted: z.boolean().default(false),
  referee: z.boolean().optional(),
  bannedAfter: Seconds.optional(),
  pool: PoolName.default(VISITORS),
  /** The n-th seats of groups that name the same owner are one volunteer's. */
  owner: Name.optional(),
  network: Name.optional(),
  /** What the owner had earned before it first arrives. */
  reputation: z
    .strictObject({
      passes: Tally.default(0),
      strikes: Tally.default(0),
      tied: z.boolean().default(false),
    })
    .optional(),
  changes: z.array(HostChange).optional(),
});
export type HostGroup = z.infer<typeof HostGroup>;

export const Scenario = z
  .strictObject({
    name: z.string().optional(),
    description: z.string().optional(),
    /** The real run that this scenario replays. The simulator takes no notice of it. */
    measured: z
      .strictObject({
        policy: z.string(),
        verify: z.string(),
        makespan: z.number().optional(),
        cost: z.number().optional(),
        /** A sentence on each thing about the real run that the scenario lacks. */
        gaps: z.array(z.string()).optional(),
      })
      .optional(),
    tasks: z
      .strictObject({
        count: z.int().min(1).max(defaultLimits.tasksPerBag),
        seconds: Distribution,
        sizesKnown: z.boolean().default(true),
        checkpoints: z.boolean().default(true),
        /** For each task, the indexes of its parents. */
        after: z
          .array(z.array(z.int().min(0)))
          .max(defaultLimits.workflowTasks)
          .optional(),
      })
      .refine(
        ({ count, after }) =>
          !after || (after.length === count && after.flat().every((i) => i < count)),
        {
          path: ['after'],
          message: 'expected a list for each task, of the indexes of tasks from 0',
        },
      ),
    hosts: z.array(HostGroup).refine((groups) => {
      const seats = groups.reduce((sum, group) => sum + group.count, 0);
      return seats >= 1 && seats <= MAX_SEATS;
    }, `expected from 1 to ${MAX_SEATS} hosts in all`),
    deadlineSeconds: z.number().positive().optional(),
    pools: z
      .record(PoolName, PoolSettings)
      .refine((pools) => !pools[VISITORS]?.price, `${VISITORS} are always free`)
      .default({}),
    budget: Budget.optional(),
    errorTarget: Share.optional(),
    /** The bag's, and unless `projectTickets` is given, its project's. */
    tickets: Tickets.default(1),
    projectTickets: Tickets.optional(),
    changes: z.array(BagChange).optional(),
    rivals: z
      .array(
        z.strictObject({
          tickets: Tickets.default(1),
          taskSeconds: Seconds.min(0.001),
          /** Rivals that give the same name share a project. */
          otherProject: z
            .union([z.boolean(), Name], 'expected true, false or a name')
            .default(false),
          projectTickets: Tickets.optional(),
          tasks: z.int().min(1).max(1e9).optional(),
          arrives: Moment.optional(),
          budget: Budget.optional(),
          changes: z.array(BagChange).optional(),
        }),
      )
      .max(MAX_RIVALS)
      .default([]),
    pauses: Spells.optional(),
    faults: z
      .strictObject({
        lostRequests: Share.default(0),
        lostReplies: Share.default(0),
        crashes: Spells.optional(),
        healSeconds: Seconds.optional(),
      })
      .optional(),
    pageTasks: z.int().min(1).max(defaultLimits.tasksPerBag).default(defaultRules.pageTasks),
    heartbeatSeconds: Seconds.min(0.1).default(10),
    leaseSeconds: Seconds.positive().optional(),
    latencySeconds: Seconds.min(0.001).default(0.05),
    transferSeconds: z
      .strictObject({ input: Seconds.default(0), checkpoint: Seconds.default(0) })
      .prefault({}),
    benchmarkError: Share.default(0.1),
  })
  .refine(
    ({ leaseSeconds, heartbeatSeconds, latencySeconds }) =>
      (leaseSeconds ?? 3 * heartbeatSeconds) > heartbeatSeconds + 2 * latencySeconds,
    { path: ['leaseSeconds'], message: 'a lease must outlast a heartbeat and its latency' },
  )
  .superRefine(({ hosts, pools }, context) => {
    const check = (pool: string | undefined, ...place: (string | number)[]): void => {
      if (pool === undefined || pool === VISITORS || Object.hasOwn(pools, pool)) return;
      const message = `"${pool}" has no price in "pools"`;
      context.addIssue({ code: 'custom', path: ['hosts', ...place, 'pool'], message });
    };
    for (const [at, { pool, changes = [] }] of hosts.entries()) {
      check(pool, at);
      for (const [nth, change] of changes.entries()) check(change.pool, at, 'changes', nth);
    }
  });
export type Scenario = z.infer<typeof Scenario>;
export type ScenarioFile = z.input<typeof Scenario>;

export function priceOf({ pools }: Scenario, { pool }: HostGroup): number {
  return pools[pool]?.price ?? 0;
}

/** The most cores that a seat of the group ever has. */
export function mostCoresOf({ cores, changes = [] }: HostGroup): number {
  return changes.reduce((most, change) => Math.max(most, change.cores ?? 0), cores);
}

export function parseScenario(value: unknown): Scenario {
  const parsed = Scenario.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(`The scenario is not valid. ${faultsIn(parsed.error)}`);
}
