import { type BagBrief, isInterpreted, runtimeIdOf } from '@tabgrid/core';
import type { Remote } from 'comlink';
import { GRAPHICS_LOST, type Job, type WorkerApi } from '../../sandbox/messages.ts';
import { faults, HostFault } from './faults.ts';

export type WatchedApi = {
  [Call in 'benchmark' | 'load' | 'supply']: (
    ...given: Parameters<WorkerApi[Call]>
  ) => Promise<Awaited<ReturnType<WorkerApi[Call]>>>;
} & { run(job: Job): Promise<string | undefined> };

/** A worker's calls, which note this host's own faults and reject with a `HostFault` for them. */
export function watched(api: Remote<WorkerApi>): WatchedApi {
  /**
   * An app can fake the loss of the graphics device. That only stops this host from running WebGPU
   * bags.
   */
  function sort(thrown: unknown): never {
    if (!(thrown instanceof Error) || thrown.name !== GRAPHICS_LOST) throw thrown;
    faults.add('webgpu', thrown.message);
    throw new HostFault(faults.problem);
  }

  // Comlink makes a new proxy each time that a method is looked up.
  const { run } = api;
  let sentBag: BagBrief | undefined;

  return {
    benchmark: () => api.benchmark(),
    supply: (name, file) => api.supply(name, file),
    async load(app, bag): Promise<void> {
      const runtime = runtimeIdOf(bag.files);
      // It is proved in the bag's own workers, so that it is fetched and started only once.
      if (isInterpreted(runtime)) {
        // No app's code runs before this answer, so it can be believed.
        const why = await api.prove(app, bag);
        if (why !== undefined) {
          faults.add(runtime, why);
          throw new HostFault(faults.problem);
        }
      }
      await (bag.webgpu ? api.load(app, bag).catch(sort) : api.load(app, bag));
    },
    run({ bag, ...job }): Promise<string | undefined> {
      const output = run(bag === sentBag ? job : { bag, ...job });
      sentBag = bag;
      return bag.webgpu ? output.catch(sort) : output;
    },
  };
}
