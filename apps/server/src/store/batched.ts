import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Grid } from '../grid.ts';
import { gatheringMs } from '../leases/pace.ts';

/** Bounds on one group, which keep its step short. */
const GROUP_CALLS = 256;
const GROUP_BYTES = 32 * 1024 * 1024;

interface Batching<Call, Outcome> {
  /** Gives one outcome for each call, in their order. */
  run(grid: Grid, calls: readonly Call[]): Promise<Outcome[]>;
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
}: Batching<Call, Outcome>): (grid: Grid, call: Call) => Promise<Outcome> {
  type Queue = Queued<Call, Outcome>[];
  const queues = new WeakMap<Grid, Queue>();

  function takeGroup(grid: Grid): Queue {
    const group = new Map<unknown, Queue[number]>();
    let bytes = 0;
    const rest = queues.get(grid)?.filter((queued) => {
      const key = keyOf ? keyOf(queued.call) : queued;
      if (group.has(key) || group.size >= GROUP_CALLS || bytes > GROUP_BYTES) return true;
      group.set(key, queued);
      bytes += bytesOf?.(queued.call) ?? 0;
      return false;
    });
    queues.set(grid, rest ?? []);
    return [...group.values()];
  }

  async function drain(grid: Grid): Promise<void> {
    await nextTurn();
    for (let waiting = 1; waiting > 0; waiting = queues.get(grid)?.length ?? 0) {
      const waitMs = waiting < GROUP_CALLS ? gatheringMs(grid.rules) : 0;
      if (waitMs > 0) await sleep(waitMs);
      const group = takeGroup(grid);
      try {
        const outcomes = await run(
          grid,
          group.map(({ call }) => call),
        );
        for (const [at, { resolve }] of group.entries()) resolve(outcomes[at] as Outcome);
      } catch (error) {
        // Hosts try again after a random wait, so a request that caused this soon fails alone.
        for (const { reject } of group) reject(error);
      }
    }
    queues.delete(grid);
  }

  return (grid, call) =>
    new Promise((resolve, reject) => {
      if (!queues.has(grid)) {
        queues.set(grid, []);
        void drain(grid);
      }
      queues.get(grid)?.push({ call, resolve, reject });
    });
}
