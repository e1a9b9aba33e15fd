import {
  type NewBag,
  nestsDeeperThan,
  Refusal,
  readWritten,
  type WrittenObject,
} from '@tabgrid/core';
import type { Context } from 'hono';
import type { Env } from '../api/env.ts';
import { requireRoleInBag } from '../auth/scopes.ts';

/**
 * A request's rows as they were written. The usual parsing has rounded long numbers and sorted
 * whole-number keys. Another bag's rows are only for a caller who may see that bag.
 * `within` names the body's member that holds `request`, unless that is the body.
 */
export async function withExactRows<Request extends { inputs?: NewBag['inputs'] }>(
  c: Context<Env>,
  request: Request,
  within?: string,
): Promise<Request> {
  const { inputs } = request;
  if (inputs && 'bag' in inputs) await requireRoleInBag(c, inputs.bag, 'viewer');
  if (!inputs || !('rows' in inputs)) return request;
  const { nestingDepth } = c.var.backend.limits;
  const deep = inputs.rows.findIndex((row) => nestsDeeperThan(row, nestingDepth));
  if (deep >= 0)
    throw Refusal.overLimit(`Row ${deep + 1}: the input's nesting`, 'nestingDepth', nestingDepth);
  const body = readWritten(await c.req.text()) as WrittenObject;
  const exact = (within ? body[within] : body) as { inputs: { rows: unknown[] } };
  return { ...request, inputs: { ...inputs, rows: exact.inputs.rows } };
}
