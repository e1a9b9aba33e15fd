import { BagStatus, CloneBag, MoreRows, Refusal, TaskIndexes } from '@tabgrid/core';
import { z } from 'zod';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { keyed, once } from '../idempotency/once.ts';
import { cloneBag } from './clone.ts';
import { withExactRows } from './exact-rows.ts';
import { moveRows, stageRows } from './extend.ts';
import { bagStatus } from './status.ts';
import type { Submitted } from './submit.ts';
import { withdrawTasks } from './withdraw.ts';

export const limitInlineRows = limitBody(
  () => 32 * 1024 * 1024,
  () => new Refusal('The request is over 32 MiB. Upload the inputs as a file.', 'too-large'),
);

const params = z.object({ id: Count });

/** These go before `/bags/{id}/{action}`, which would refuse their names. */
export const bagChangeRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'cloneBag',
      method: 'post',
      path: '/bags/{id}/clone',
      summary: 'Make a new bag like this one, but for what the body names',
      ...keyed,
      middleware: [limitInlineRows],
      request: { params, ...jsonBody(CloneBag) },
      responses: jsonReply(BagStatus, 201),
    }),
    async (c) => {
      const changes = await withExactRows(c, c.req.valid('json'));
      const { id, reading } = await once<Submitted>(c, (commit) =>
        cloneBag(c.var.backend, c.req.valid('param').id, changes, commit),
      );
      return c.json({ ...(await bagStatus(c.var.backend, id)), reading }, 201);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'extendBag',
      method: 'post',
      path: '/bags/{id}/extend',
      summary: 'Add rows to a bag, all of them or none',
      ...keyed,
      middleware: [limitInlineRows],
      request: { params, ...jsonBody(MoreRows) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      const more = await withExactRows(c, c.req.valid('json'));
      const reading = await once<string[]>(c, (commit) =>
        stageRows(c.var.backend, id, more, commit),
      );
      await moveRows(c.var.backend, id);
      return c.json({ ...(await bagStatus(c.var.backend, id)), reading }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'withdrawTasks',
      method: 'post',
      path: '/bags/{id}/withdraw',
      summary: 'End those of these tasks that no host has been given, and list them',
      description: 'They count as failed, so a retry runs them.',
      middleware: [limitBody(() => 256 * 1024)],
      request: { params, ...jsonBody(TaskIndexes) },
      responses: jsonReply(TaskIndexes),
    }),
    async (c) => {
      const { indexes } = c.req.valid('json');
      return c.json(
        { indexes: await withdrawTasks(c.var.backend, c.req.valid('param').id, indexes) },
        200,
      );
    },
  );
