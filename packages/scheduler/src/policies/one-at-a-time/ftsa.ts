// The Fault Tolerant Scheduling Algorithm (the desktop grid survey): each task starts on the n best
// hosts, and lost replicas are replaced only to keep k running. Here the best hosts are the fastest
// idle ones, and a task runs even while there are fewer than k hosts.
import { defaultRules, Refusal } from '@tabgrid/core';
import type { Policy } from '../../policy.ts';
import { readParameters } from '../parameters.ts';
import { replicated } from './replication.ts';

function ftsaOf(name: string, n: number, k: number): Policy {
  const policy = replicated({
    name,
    summary: `Starts each task ${n} times and keeps ${k} running (ftsa:N,K): for spare hosts that often vanish.`,
    owed({ task, ballot, attempts }) {
      const started = task.attempts.filter((attempt) => attempt.ballot === ballot).length;
      return Math.max(n - started, k - attempts.length);
    },
  });
  return { ...policy, withParameters };
}

function withParameters(text: string): Policy {
  const [n = 0, k = 0] = readParameters(text, 2) ?? [];
  const { maxCopies } = defaultRules;
  if (k >= 1 && k <= n && n <= maxCopies) return ftsaOf(`ftsa:${n},${k}`, n, k);
  throw new Refusal(
    `"ftsa:${text}" is not a policy. Write ftsa:N,K to start N replicas and keep K running, ` +
      `with 1 ≤ K ≤ N ≤ ${maxCopies}, as in ftsa:2,1.`,
  );
}

export const ftsa = ftsaOf('ftsa', 3, 2);
