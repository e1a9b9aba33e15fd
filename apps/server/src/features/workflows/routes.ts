import { AttemptId, WorkflowGraph } from '@tabgrid/core';
import { z } from 'zod';
import { bytes, Count, Flag, jsonReply, route, routes } from '../api/describe.ts';
import { relayAttempt } from '../api/peering.ts';
import { refuseDeletedBag } from '../bags/deleted-guard.ts';
import { graphOf } from './graph-view.ts';
import { parentOutputs } from './parent-outputs.ts';

export const workflowRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'getGraph',
      method: 'get',
      path: '/bags/{id}/graph',
      summary: "A workflow's graph, with its tasks' states and its critical path",
      request: { params: z.object({ id: Count }) },
      responses: jsonReply(WorkflowGraph),
    }),
    async (c) => c.json(await graphOf(c.var.backend, c.req.valid('param').id), 200),
  )
  .openapi(
    route('host', {
      operationId: 'getParentOutputs',
      method: 'get',
      path: '/host/attempts/{id}/parents',
      summary: "The outputs of the parents of an attempt's task, by id",
      middleware: [relayAttempt('none'), refuseDeletedBag],
      request: {
        params: z.object({ id: AttemptId }),
        query: z.object({
          inputs: Flag.describe('Add a second line, with a list of their inputs'),
        }),
      },
      responses: { 200: bytes('application/json') },
    }),
    async (c) => {
      const [{ id }, { inputs }] = [c.req.valid('param'), c.req.valid('query')];
      return c.body(await parentOutputs(c.var.backend, c.var.hostId, id, inputs), 200, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      });
    },
  );
