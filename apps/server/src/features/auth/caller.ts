import { mayAct, Refusal, type Role } from '@tabgrid/core';
import { inArray, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';

export interface Scientist {
  kind: 'scientist';
  userId: string;
  /** By project id, oldest project first. */
  roles: ReadonlyMap<number, Role>;
  /** Set when they signed in with their password. */
  session?: string;
}

export type Caller = Scientist | { kind: 'administrator' };

export const ADMINISTRATOR: Caller = { kind: 'administrator' };

function roleIn(caller: Caller, projectId: number): Role | undefined {
  return caller.kind === 'administrator' ? 'owner' : caller.roles.get(projectId);
}

/** The projects in which the scientist may run bags. */
export function workplacesOf({ roles }: Scientist): number[] {
  return [...roles].filter(([, role]) => mayAct(role, 'member')).map(([projectId]) => projectId);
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
