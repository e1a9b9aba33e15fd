import { BagAction, BagChanges, BagStatus, NewBag, PolicyInfo, Slug } from '@tabgrid/core';
import { policies } from '@tabgrid/scheduler';
import { z } from 'zod';
import { bags } from '../../store/schema/schema.ts';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { visibleTo } from '../auth/caller.ts';
import { keyed, once } from '../idempotency/once.ts';
import { projectToWorkIn } from '../projects/find.ts';
import { actOn, changeBag } from './act.ts';
import { limitInlineRows } from './change-routes.ts';
import { pauseDemoBag } from './demo.ts';
import { withExactRows } from './exact-rows.ts';
import { bagStatus, listBags } from './status.ts';
import { type Submitted, submitBag } from './submit.ts';

export const bagRoutes = routes()
  .openapi(
    route('submitter', {
      operationId: 'submitBag',
      method: 'post',
      path: '/bags',
      summary: 'Submit a bag',
      ...keyed,
      middleware: [limitInlineRows],
      request: jsonBody(NewBag),
      responses: jsonReply(BagStatus, 201),
    }),
    async (c) => {
      const bag = await withExactRows(c, c.req.valid('json'));
      const { slug } = await projectToWorkIn(c.var.backend, c.var.caller, bag.project);
      const { id, reading } = await once<Submitted>(c, (commit) =>
        submitBag(c.var.backend, { ...bag, project: slug }, {}, commit),
      );
      await pauseDemoBag(c.var.backend);
      return c.json({ ...(await bagStatus(c.var.backend, id)), reading }, 201);
    },
  )
  .openapi(
    route('account', {
      operationId: 'listBags',
      method: 'get',
      path: '/bags',
      summary: "List the bags of the caller's projects, newest first",
      description:
        "Without `limit`, it lists them all. For the next page, give the last bag's id as `before`.",
      request: {
        query: z.object({
          project: Slug.optional(),
          before: Count.optional(),
          limit: Count.pipe(z.int().min(1).max(1000)).optional(),
        }),
      },
      responses: jsonReply(z.array(BagStatus)),
    }),
    async (c) => {
      const visible = visibleTo(c.var.caller, bags.projectId);
      return c.json(await listBags(c.var.backend, visible, c.req.valid('query')), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'getBag',
      method: 'get',
      path: '/bags/{id}',
      summary: "A bag's progress",
      request: { params: z.object({ id: Count }) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => c.json(await bagStatus(c.var.backend, c.req.valid('param').id), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'actOnBag',
      method: 'post',
      path: '/bags/{id}/{action}',
      summary: 'Pause, resume, cancel or retry a bag',
      request: { params: z.object({ id: Count, action: BagAction }) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id, action } = c.req.valid('param');
      await actOn(c.var.backend, id, action);
      return c.json(await bagStatus(c.var.backend, id), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'changeBag',
      method: 'patch',
      path: '/bags/{id}',
      summary: "Change a bag's name or tickets",
      middleware: [limitBody(() => 4096)],
      request: { params: z.object({ id: Count }), ...jsonBody(BagChanges) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      await changeBag(c.var.backend, id, c.req.valid('json'));
      return c.json(await bagStatus(c.var.backend, id), 200);
    },
  )
  .openapi(
    route('anyone', {
      operationId: 'listPolicies',
      method: 'get',
      path: '/policies',
      summary: 'The scheduling policies, the default first',
      responses: jsonReply(z.array(PolicyInfo)),
    }),
    (c) =>
      c.json(
        policies.map(({ name, summary }) => ({ name, summary })),
        200,
      ),
  );
