import type { Equipment } from '@tabgrid/core';
import { and, isNull } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';

/**
 * What running bags need of a host, so that a page can tell its volunteer which setting keeps work
 * away. Unrepeatable bags are left out: they go only to trusted hosts, whatever others lend.
 */
export async function readNeeds({ db }: Backend): Promise<Equipment[]> {
  const rows = await db
    .selectDistinct({ requires: bags.requires })
    .from(bags)
    .where(and(bagIsRunning, isNull(bags.unrepeatable)));
  return rows.map(({ requires }) => requires).filter((need) => need.webgpu || need.memoryMib > 0);
}
