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
const Share = z.number().min(0).max(1);
const Seconds = z.number().min(0).max(1e6);

const HostGroup = z.strictObject({
  count: z.int().min(0).max(MAX_SEATS),
  cores: z.int().min(1).max(MAX_CORES).default(1),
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
});
export type HostGroup = z.infer<typeof HostGroup>;

export const Scenario = z
  .strictObject({
    name: z.string().optional(),
    description: z.string().optional(),
    /** The real run that this scenario replays. The simulator takes no notice of it. */
    measured: z
      .strictObject({ policy: z.string(), verify: z.string(), makespan: z.number().optional() })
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
    /** The bag's, and its project's. */
    tickets: Tickets.default(1),
    rivals: z
      .array(
        z.strictObject({
          tickets: Tickets.default(1),
          taskSeconds: Seconds.min(0.001),
          otherProject: z.boolean().default(false),
        }),
      )
      .max(100)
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
    for (const [at, { pool }] of hosts.entries()) {
      if (pool === VISITORS || Object.hasOwn(pools, pool)) continue;
      const message = `"${pool}" has no price in "pools"`;
      context.addIssue({ code: 'custom', path: ['hosts', at, 'pool'], message });
    }
  });
export type Scenario = z.infer<typeof Scenario>;
export type ScenarioFile = z.input<typeof Scenario>;

export function priceOf({ pools }: Scenario, { pool }: HostGroup): number {
  return pools[pool]?.price ?? 0;
}

export function parseScenario(value: unknown): Scenario {
  const parsed = Scenario.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(`The scenario is not valid. ${faultsIn(parsed.error)}`);
}
