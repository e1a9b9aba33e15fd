import type { Host, HostView } from './view.ts';

export type { Host, HostStatus, HostView, TaskView } from './view.ts';

export function createHost(): Host {
  const maxCores = navigator.hardwareConcurrency;
  const listeners = new Set<() => void>();
  let view: HostView = {
    status: 'stopped',
    cores: Math.max(1, Math.floor(maxCores / 2)),
    maxCores,
    elsewhere: false,
    tasks: [],
    finished: 0,
  };
  const update = (change: Partial<HostView>): void => {
    view = { ...view, ...change };
    for (const listener of listeners) listener();
  };
  return {
    start: () => update({ status: 'failed', problem: 'This build cannot run tasks.' }),
    stop: () => update({ status: 'stopped', problem: undefined }),
    setCores: (cores) => update({ cores }),
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    getSnapshot: () => view,
  };
}
