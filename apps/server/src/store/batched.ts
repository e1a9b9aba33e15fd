import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from './backend.ts';
import { gatheringMs } from './pace.ts';

/** Bounds on one group, which keep its step short. */
const GROUP_CALLS = 256;
const GROUP_BYTES = 32 * 1024 * 1024;

interface Batching<Call, Outcome> {
  /** Gives one outcome for each call, in their order. */
  run(backend: Backend, calls: readonly Call[]): Promise<Outcome[]>;
  /** Calls with the same key go in separate groups, in the order that they came. */
  keyOf?(call: Call): unknown;
  bytesOf?(call: Call): number;
}

interface Queued<Call, Outcome> {
  call: Call;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** A function for one call at a time. Those that arrive while a group is running share the next one. */
export function batched<Call, Outcome>({
  run,
  keyOf,
  bytesOf,
}: Batching<Call, Outcome>): (backend: Backend, call: Call) => Promise<Outcome> {
  type Queue = Queued<Call, Outcome>[];
  const queues = new WeakMap<Backend, Queue>();

  function takeGroup(backend: Backend): Queue {
    const group = new Map<unknown, Queue[number]>();
    let bytes = 0;
    const rest = queues.get(backend)?.filter((queued) => {
      const key = keyOf ? keyOf(queued.call) : queued;
      if (group.has(key) || group.size >= GROUP_CALLS || bytes > GROUP_BYTES) return true;
      group.set(key, queued);
      bytes += bytesOf?.(queued.call) ?? 0;
      return false;
    });
    queues.set(backend, rest ?? []);
    return [...group.values()];
  }

  async function drain(backend: Backend): Promise<void> {
    await nextTurn();
    for (let waiting = 1; waiting > 0; waiting = queues.get(backend)?.length ?? 0) {
      const waitMs = waiting < GROUP_CALLS ? gatheringMs(backend.rules) : 0;
      if (waitMs > 0) await sleep(waitMs);
      const group = takeGroup(backend);
      try {
        const outcomes = await run(
          backend,
          group.map(({ call }) => call),
        );
        for (const [at, { resolve }] of group.entries()) resolve(outcomes[at] as Outcome);
      } catch (error) {
        // Hosts try again after a random wait, so a request that caused this soon fails alone.
        for (const { reject } of group) reject(error);
      }
    }
    queues.delete(backend);
  }

  return (backend, call) =>
    new Promise((resolve, reject) => {
      if (!queues.has(backend)) {
        queues.set(backend, []);
        void drain(backend);
      }
      queues.get(backend)?.push({ call, resolve, reject });
    });
}
