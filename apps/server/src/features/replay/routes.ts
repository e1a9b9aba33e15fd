import { Scenario } from '@tabgrid/simulator';
import { z } from 'zod';
import { Count, jsonReply, route, routes } from '../api/describe.ts';
import { scenarioOf } from './scenario.ts';

export const replayRoutes = routes().openapi(
  route('scientist', {
    operationId: 'getScenario',
    method: 'get',
    path: '/bags/{id}/scenario',
    summary: "A bag's measured task sizes and hosts, as a scenario for the simulator",
    request: { params: z.object({ id: Count }) },
    responses: jsonReply(Scenario),
  }),
  async (c) => c.json(await scenarioOf(c.var.backend, c.req.valid('param').id), 200),
);
