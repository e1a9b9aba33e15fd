import type { HttpBindings } from '@hono/node-server';
import type { Dispatcher } from '../../dispatch/dispatcher.ts';
import type { Backend } from '../../store/backend.ts';
import type { Library } from '../accounts/library.ts';
import type { Caller } from '../auth/caller.ts';
import type { Passes } from '../auth/passes.ts';
import type { Peering, PeerRow } from './peering.ts';

export interface Services {
  backend: Backend;
  passes: Passes;
  library(): Promise<Library>;
  dispatcher: Dispatcher;
  peering?: Peering;
  /** How many proxies of the scientist's own add to X-Forwarded-For. */
  proxies?: number;
  /** Opens the metrics, and nothing else. */
  metricsToken?: string;
  stopping?: AbortSignal;
}

export interface Env {
  Bindings: HttpBindings;
  /** `caller` is set on scientists' routes, `hostId` on hosts', and `peer` when a peer makes the request. */
  Variables: Services & {
    caller: Caller;
    hostId: number;
    peer?: PeerRow;
    later?: Promise<Response>;
  };
}
