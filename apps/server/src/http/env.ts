import type { HttpBindings } from '@hono/node-server';
import type { Passes } from '../auth/passes.ts';
import type { Grid } from '../grid.ts';
import type { Lender } from '../peers/lender.ts';
import type { PeerRow } from '../peers/manage.ts';

export interface Services {
  grid: Grid;
  passes: Passes;
  lender: Lender;
  /** Whether a proxy of the scientist's own writes X-Forwarded-For. */
  trustProxy?: boolean;
}

export interface Env {
  Bindings: HttpBindings;
  /** `hostId` is set on hosts' routes, and `peer` when a peer makes the request. */
  Variables: Services & { hostId: number; peer?: PeerRow };
}
