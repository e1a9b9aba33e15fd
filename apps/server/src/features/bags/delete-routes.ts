import { BagStatus, DeletedBag, KeptBag } from '@tabgrid/core';
import { z } from 'zod';
import { bags } from '../../store/schema/schema.ts';
import { Count, jsonReply, route, routes } from '../api/describe.ts';
import { visibleTo } from '../auth/caller.ts';
import { purgeBag } from './delete.ts';
import { deleteBag, listDeletedBags, undeleteBag } from './deleted.ts';
import { bagStatus } from './status.ts';

const params = z.object({ id: Count });

/** These go before `/bags/{id}/{action}`, which would refuse their names. */
export const bagDeleteRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'deleteBag',
      method: 'delete',
      path: '/bags/{id}',
      summary: 'Delete a bag. It can be brought back for a week. Volunteers keep their credit',
      request: { params },
      responses: jsonReply(DeletedBag),
    }),
    async (c) => c.json(await deleteBag(c.var.backend, c.req.valid('param').id), 200),
  )
  .openapi(
    route('account', {
      operationId: 'listDeletedBags',
      method: 'get',
      path: '/deleted-bags',
      summary:
        "List the bags of the caller's projects that can be brought back, last deleted first",
      responses: jsonReply(z.array(KeptBag)),
    }),
    async (c) =>
      c.json(await listDeletedBags(c.var.backend, visibleTo(c.var.caller, bags.projectId)), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'undeleteBag',
      method: 'post',
      path: '/bags/{id}/undelete',
      summary: 'Bring a deleted bag back as it was',
      request: { params },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      await undeleteBag(c.var.backend, id);
      return c.json(await bagStatus(c.var.backend, id), 200);
    },
  )
  .openapi(
    route('owner', {
      operationId: 'purgeBag',
      method: 'post',
      path: '/bags/{id}/purge',
      summary: 'Clear a deleted bag for good, before its week is over',
      request: { params },
      responses: jsonReply(z.object({})),
    }),
    async (c) => {
      await purgeBag(c.var.backend, c.req.valid('param').id);
      return c.json({}, 200);
    },
  );
