import { useSyncExternalStore } from 'react';
import type { Host, HostView } from '../host/index.ts';

/** What a control needs: the host to tell, and how it stands. */
export type Lending = { host: Host; view: HostView };

export function useLending(host: Host): Lending {
  return { host, view: useSyncExternalStore(host.subscribe, host.getSnapshot) };
}
