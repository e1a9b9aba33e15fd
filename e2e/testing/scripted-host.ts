import { setTimeout as sleep } from 'node:timers/promises';
import type { Lease, SyncReply } from '../../packages/core/src/index.ts';

interface Script {
  cores: number;
  helpsPeers: boolean;
  taskMs: number;
  holdsAtMost?: number;
  /** Reports this error for every task. */
  error?: string;
  /** Reports this output for every task. */
  output?: string;
  signal: AbortSignal;
}

/** Speaks the host's protocol until `signal` aborts. It waits instead of computing, and returns `n`. */
export async function scriptedHost(url: string, script: Script) {
  const { cores, helpsPeers, taskMs, holdsAtMost, error, output, signal } = script;
  const { token } = await (await fetch(`${url}/api/v1/hosts`, { method: 'POST' })).json();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const sync = async (request: object): Promise<SyncReply> => {
    const body = JSON.stringify({ benchmark: 1, helpsPeers, holdsAtMost, wait: false, ...request });
    return (await fetch(`${url}/api/v1/host/sync`, { method: 'POST', headers, body })).json();
  };
  let held: Lease[] = [];
  while (!signal.aborted) {
    await sleep(held.length > 0 ? taskMs : 100);
    const reports = held.splice(0, cores).map(({ attemptId, input }) => ({
      attemptId,
      ...(error
        ? { outcome: 'error', error: { message: error } }
        : { outcome: 'result', output: output ?? String(JSON.parse(input).n) }),
      computeMs: taskMs,
    }));
    const holding = held.map(({ attemptId }) => ({ attemptId }));
    const { revoked, leases } = await sync({ cores, holding, reports });
    held = [...held.filter(({ attemptId }) => !revoked.includes(attemptId)), ...leases];
  }
  await sync({ cores: 0, holding: [], reports: [] });
}
