import { type BanEffect, isVerified, Refusal } from '@tabgrid/core';
import { sum } from 'd3-array';
import { and, countDistinct, desc, eq, gt, or } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsReady } from '../../store/conditions.ts';
import { attempts, bags, hosts, owners } from '../../store/schema/schema.ts';
import { isBackedBy } from '../../store/selections.ts';
import type { BagRow } from '../../store/working-set.ts';

function holdOf({
  state,
  deletedAt,
}: Pick<BagRow, 'state' | 'deletedAt'>): BanEffect['bags'][number]['held'] {
  if (deletedAt !== null) return 'deleted';
  return state === 'paused' || state === 'cancelled' ? state : null;
}

export async function banEffect({ db }: Backend, ownerId: number): Promise<BanEffect> {
  const [owner] = await db.select().from(owners).where(eq(owners.id, ownerId));
  const own = await db
    .select({ id: hosts.id, held: hosts.held })
    .from(hosts)
    .where(eq(hosts.ownerId, ownerId))
    .orderBy(hosts.id);
  if (!owner || own.length === 0)
    throw new Refusal(`No host has the owner ${ownerId}.`, 'not-found');

  const { id, name, verify, state, deletedAt } = bags;
  const modes = await db.selectDistinct({ verify }).from(bags);
  // No attempt backs a row of an unverified bag. There, credit marks the work that was accepted.
  const isUnchecked = and(
    isAnyOf(
      verify,
      modes.filter((mode) => !isVerified(mode)).map((mode) => mode.verify),
    ),
    isAnyOf(attempts.ownerId, [owner.id, ...owner.formerIds]),
    gt(attempts.credit, 0),
  );
  const found = await db
    .select({ id, name, verify, state, deletedAt, rows: countDistinct(attempts.taskIndex) })
    .from(attempts)
    .innerJoin(bags, eq(id, attempts.bagId))
    .where(and(bagIsReady, or(isBackedBy(owner), isUnchecked)))
    .groupBy(id)
    .orderBy(desc(id));
  return {
    ownerId,
    hostIds: own.map((host) => host.id),
    leased: sum(own, (host) => host.held),
    bags: found.map((bag) => ({
      id: bag.id,
      name: bag.name,
      rows: bag.rows,
      verified: isVerified(bag),
      held: holdOf(bag),
    })),
  };
}
