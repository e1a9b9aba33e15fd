import { Refusal } from '@tabgrid/core';
import type { Policy } from '../policy.ts';
import { psm } from './psm.ts';
import { sortMedian } from './sort-median.ts';
import { wq } from './wq.ts';
import { wqr } from './wqr.ts';
import { wqrPsm } from './wqr-psm.ts';

export const policies: readonly Policy[] = [wqrPsm, wq, wqr, sortMedian, psm];

const byName = new Map([...policies.map((policy) => [policy.name, policy] as const), ['fcfs', wq]]);

export function policyNamed(name: string): Policy {
  const policy = byName.get(name.toLowerCase());
  if (policy) return policy;
  const known = policies.map((each) => each.name).join(', ');
  throw new Refusal(`There is no policy "${name}". Choose one of ${known}.`);
}
