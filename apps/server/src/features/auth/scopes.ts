// What a signed-in caller may reach. A path that names a bag or a project is guarded by that project.
import { Refusal, type Role, Slug } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Context, MiddlewareHandler } from 'hono';
import { Count } from '../../platform/http/parameters.ts';
import { bags } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import { findProject } from '../projects/find.ts';
import { requireRole, workplacesOf } from './caller.ts';

export const administratorOnly: MiddlewareHandler<Env> = (c, next) => {
  if (c.var.caller.kind === 'administrator') return next();
  throw new Refusal("Only the server's administrator may do this.", 'forbidden');
};

export const submittersOnly: MiddlewareHandler<Env> = ({ var: { caller } }, next) => {
  if (caller.kind === 'administrator' || workplacesOf(caller).length > 0) return next();
  throw new Refusal('This needs the role of member in a project. Ask its owners.', 'forbidden');
};

export async function requireRoleInBag(c: Context<Env>, id: number, needed: Role): Promise<void> {
  const { caller, backend } = c.var;
  if (caller.kind === 'administrator') return;
  const [bag] = await backend.db
    .select({ projectId: bags.projectId })
    .from(bags)
    .where(eq(bags.id, id));
  requireRole(caller, bag?.projectId, needed, `There is no bag ${id}.`);
}

function inProjectOfBag(needed: Role): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (c.var.caller.kind === 'administrator') return next();
    const id = Count.safeParse(c.req.param('id')).data;
    if (id === undefined) throw new Refusal("id: A bag's id is a whole number.");
    await requireRoleInBag(c, id, needed);
    return next();
  };
}

function inProject(needed: Role): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { caller, backend } = c.var;
    if (caller.kind === 'administrator') return next();
    const { data: slug, error } = Slug.safeParse(c.req.param('slug'));
    if (error) throw new Refusal(`slug: ${error.issues[0]?.message}`);
    const { id } = await findProject(backend, slug);
    requireRole(caller, id, needed, `There is no project ${slug}.`);
    return next();
  };
}

/** A path that names neither has no project to go by, and so is the administrator's. */
export function scopeGuard(path: string, needed: Role): MiddlewareHandler<Env> {
  if (path.startsWith('/bags/{id}')) return inProjectOfBag(needed);
  if (path.startsWith('/projects/{slug}')) return inProject(needed);
  return administratorOnly;
}
