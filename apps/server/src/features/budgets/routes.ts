import {
  BagStatus,
  BudgetChange,
  NewPool,
  PoolChoice,
  PoolName,
  PoolSettings,
  PoolStatus,
} from '@tabgrid/core';
import { z } from 'zod';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { bagStatus } from '../bags/status.ts';
import { keyed, onceInOneCommit } from '../idempotency/once.ts';
import { changeBudget } from './budget.ts';
import { addPool, listPools, moveHost, removePool, savePool } from './pools.ts';

const allPools = jsonReply(z.array(PoolStatus));
const middleware = [limitBody(() => 1024)];

export const budgetRoutes = routes()
  .openapi(
    route('administrator', {
      operationId: 'listPools',
      method: 'get',
      path: '/pools',
      summary: 'List the pools, with their prices for a core-hour',
      responses: allPools,
    }),
    async (c) => c.json(await listPools(c.var.backend), 200),
  )
  .openapi(
    route('administrator', {
      operationId: 'addPool',
      method: 'post',
      path: '/pools',
      summary: 'Make a pool, unless there is one of that name',
      ...keyed,
      middleware,
      request: jsonBody(NewPool),
      responses: jsonReply(z.array(PoolStatus), 201),
    }),
    async (c) => {
      await onceInOneCommit(c, (backend) => addPool(backend, c.req.valid('json')));
      return c.json(await listPools(c.var.backend), 201);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'setPool',
      method: 'put',
      path: '/pools/{name}',
      summary: 'Make a pool, or change its price',
      middleware,
      request: { params: z.object({ name: PoolName }), ...jsonBody(PoolSettings) },
      responses: allPools,
    }),
    async (c) => {
      await savePool(c.var.backend, c.req.valid('param').name, c.req.valid('json').price);
      return c.json(await listPools(c.var.backend), 200);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'removePool',
      method: 'delete',
      path: '/pools/{name}',
      summary: 'Remove a pool that has no host connected',
      request: { params: z.object({ name: PoolName }) },
      responses: allPools,
    }),
    async (c) => {
      await removePool(c.var.backend, c.req.valid('param').name);
      return c.json(await listPools(c.var.backend), 200);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'moveHostToPool',
      method: 'put',
      path: '/hosts/{id}/pool',
      summary: 'Move a host to a pool',
      middleware,
      request: { params: z.object({ id: Count }), ...jsonBody(PoolChoice) },
      responses: allPools,
    }),
    async (c) => {
      await moveHost(c.var.backend, c.req.valid('param').id, c.req.valid('json').pool);
      return c.json(await listPools(c.var.backend), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'setBudget',
      method: 'put',
      path: '/bags/{id}/budget',
      summary: "Change a bag's budget, or lift it with null",
      middleware,
      request: { params: z.object({ id: Count }), ...jsonBody(BudgetChange) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      await changeBudget(c.var.backend, id, c.req.valid('json').budget);
      return c.json(await bagStatus(c.var.backend, id), 200);
    },
  );
