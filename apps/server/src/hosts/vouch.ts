import { Refusal, vouch } from '@tabgrid/core';
import type { Grid } from '../grid.ts';
import { transact } from '../store/transact.ts';
import { loadHost } from './find.ts';

/** Trust is the host's and not its owner's, so that a link code cannot pass it on. */
export function vouchFor(
  grid: Grid,
  hostId: number,
  granted: boolean,
  projectId?: number,
): Promise<void> {
  return transact(grid, async (set) => {
    const host = await loadHost(set, hostId);
    if (granted && host.guest) {
      throw new Refusal(`Host ${hostId} is lent by a peer, and so cannot be trusted.`, 'conflict');
    }
    vouch(host, granted, projectId);
  });
}
