import { Refusal } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { memberships } from '../../store/schema/schema.ts';
import type { Caller } from './caller.ts';

/**
 * A route's guard runs before the body is read, and the sender can hold the body back. So a request
 * that grants a right asks again, inside its step, whether its caller is still an owner.
 */
export async function requireOwnerStill(tx: Db, caller: Caller, projectId: number): Promise<void> {
  if (caller.kind === 'administrator') return;
  const owns = and(
    eq(memberships.userId, caller.userId),
    eq(memberships.projectId, projectId),
    eq(memberships.role, 'owner'),
  );
  if ((await tx.$count(memberships, owns)) > 0) return;
  throw new Refusal('You are no longer an owner of this project.', 'forbidden');
}
