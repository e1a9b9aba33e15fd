import type { Holding } from '@tabgrid/core';

/** How far an attempt has got. */
export type Standing = NonNullable<Holding['running']>;

/** All that is needed to carry on with an attempt after a reload. */
export interface SavedRun extends Standing {
  bytes: Uint8Array;
  log: string;
}
