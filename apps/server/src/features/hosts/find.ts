import { Refusal } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { hosts } from '../../store/schema/schema.ts';
import type { HostRow, WorkingSet } from '../../store/working-set.ts';

export async function loadHost(set: WorkingSet, hostId: number): Promise<HostRow> {
  const [host] = await set.loadHosts(eq(hosts.id, hostId));
  if (!host) throw new Refusal(`There is no host ${hostId}.`, 'not-found');
  return host;
}
