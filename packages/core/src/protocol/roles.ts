import { z } from 'zod';

/** In a project: a viewer reads, a member also runs bags, an owner also keeps its people and texts. */
export const Role = z.enum(['viewer', 'member', 'owner']);
export type Role = z.infer<typeof Role>;

export function mayAct(role: Role | undefined, needed: Role): boolean {
  return role !== undefined && Role.options.indexOf(role) >= Role.options.indexOf(needed);
}
