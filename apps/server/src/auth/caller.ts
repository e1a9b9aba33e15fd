import { mayAct, Refusal, type Role } from '@tabgrid/core';
import { inArray, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';

/** Who makes a request. A scientist's roles are by project id, in the order of joining. */
export type Caller =
  | { kind: 'administrator' }
  | { kind: 'scientist'; userId: string; roles: ReadonlyMap<number, Role> };

export const ADMINISTRATOR: Caller = { kind: 'administrator' };

export function roleIn(caller: Caller, projectId: number): Role | undefined {
  return caller.kind === 'administrator' ? 'owner' : caller.roles.get(projectId);
}

/** To an outsider, what belongs to a project is as `missing` as what never was. */
export function requireRole(
  caller: Caller,
  projectId: number | undefined,
  needed: Role,
  missing: string,
): void {
  const role = projectId === undefined ? undefined : roleIn(caller, projectId);
  if (!role) throw new Refusal(missing, 'not-found');
  if (!mayAct(role, needed)) {
    throw new Refusal(
      `This needs the role of ${needed} in the project, and yours is ${role}. Ask one of its owners.`,
      'forbidden',
    );
  }
}

/** The condition that keeps a list to the caller's projects. */
export function visibleTo(caller: Caller, projectId: AnyPgColumn): SQL | undefined {
  return caller.kind === 'administrator' ? undefined : inArray(projectId, [...caller.roles.keys()]);
}
