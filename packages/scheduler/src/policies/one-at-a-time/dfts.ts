// Distributed Fault-Tolerant Scheduling (the desktop grid survey): each task runs at the best sites
// at once, and a replica that finds no host has first call on the next one free. A site is a network.
// The rest is ours: two replicas, a lost one is replaced, and they share a site if there is no other.
import type { Policy } from '../../policy.ts';
import { replicated } from './replication.ts';

const REPLICAS = 2;

export const dfts: Policy = replicated({
  name: 'dfts',
  summary:
    'Runs every task on two networks at once: for spare hosts in labs that may all go together.',
  owed: (race) => REPLICAS - race.attempts.length,
  suits(host, holders, { crowd }) {
    const used = holders.map((holder) => holder.network);
    return !used.includes(host.network) || crowd.every((other) => used.includes(other.network));
  },
});
