import { useSyncExternalStore } from 'react';
import type { Host, HostView } from '../host/index.ts';

/** What a control needs: the host to tell, and how it stands. */
export type Lending = { host: Host; view: HostView };

/** The part of the view that no task changes. */
export type Choices = Pick<
  HostView,
  | 'settings'
  | 'conditions'
  | 'memoryMib'
  | 'webgpu'
  | 'helpsPeers'
  | 'cores'
  | 'maxCores'
  | 'cpuPercent'
>;

export type Choosing = { host: Host; view: Choices };

/** For controls that need not be drawn again whenever a task ends. */
export function useChoices(host: Host): Choosing {
  // All other choices are worked out from these two.
  useSyncExternalStore(host.subscribe, () => host.getSnapshot().settings);
  useSyncExternalStore(host.subscribe, () => host.getSnapshot().conditions);
  return { host, view: host.getSnapshot() };
}

export function useIsRunning(host: Host): boolean {
  return useSyncExternalStore(host.subscribe, () => host.getSnapshot().settings.running);
}

export function useLending(host: Host): Lending {
  return { host, view: useSyncExternalStore(host.subscribe, host.getSnapshot) };
}
