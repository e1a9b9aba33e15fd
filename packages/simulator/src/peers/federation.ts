// Several servers that are all each other's peers. The format is described in docs/reference/simulator.md.
import { faultsIn, NewPeer, PeerPolicy, Refusal } from '@tabgrid/core';
import { z } from 'zod';
import { Scenario } from '../scenario.ts';

export const Federation = z.strictObject({
  name: z.string().optional(),
  description: z.string().optional(),
  sharing: PeerPolicy.default('network-of-favors'),
  trialSeconds: NewPeer.shape.trialSeconds,
  servers: z
    .array(
      z.strictObject({
        name: z.string(),
        /** Whether its volunteers opt in. */
        lends: z.boolean().default(true),
        submitSeconds: z.number().min(0).max(1e6).default(0),
        scenario: Scenario,
      }),
    )
    .min(2)
    .max(64),
});
export type Federation = z.infer<typeof Federation>;

export function isFederation(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'servers' in value;
}

export function parseFederation(value: unknown): Federation {
  const parsed = Federation.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(`The scenario is not valid. ${faultsIn(parsed.error)}`);
}
