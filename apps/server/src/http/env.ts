import type { HttpBindings } from '@hono/node-server';
import type { Passes } from '../auth/passes.ts';
import type { Grid } from '../grid.ts';
import type { Dispatcher } from '../leases/dispatcher.ts';

export interface Services {
  grid: Grid;
  passes: Passes;
  dispatcher: Dispatcher;
  /** Whether a proxy of the scientist's own writes X-Forwarded-For. */
  trustProxy?: boolean;
}

export interface Env {
  Bindings: HttpBindings;
  /** `hostId` is set on hosts' routes. */
  Variables: Services & { hostId: number };
}
