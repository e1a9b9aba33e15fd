// What the bag's page reads. Only a summary, a filtered plot and a search for columns read a whole bag.
import {
  BagProvenance,
  ColumnName,
  FailureStretch,
  Points,
  ResultColumns,
  RetryChoice,
  RowFilter,
  RowPlace,
  Summary,
  TableStretch,
  TaskMap,
  Throughput,
  Timeline,
} from '@tabgrid/core';
import { z } from 'zod';
import { Count, Flag, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { findBag } from '../bags/find.ts';
import { groupFailures, retryChosen } from './failures.ts';
import { readColumns, readPoints } from './points.ts';
import { bagProvenance } from './provenance.ts';
import { summarise } from './summary.ts';
import { readTable } from './table.ts';
import { taskMap } from './task-map.ts';
import { throughputOf } from './throughput.ts';
import { timelineOf } from './timeline.ts';

const params = z.object({ id: Count });

/** A query parameter that holds JSON. */
function asJson<T extends z.ZodType>(schema: T, example: string): z.ZodType<z.output<T>, string> {
  return z
    .string()
    .transform((text, context) => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(`expected JSON, such as ${example}`);
        return z.NEVER;
      }
    })
    .pipe(schema)
    .describe(`JSON, such as ${example}`);
}

const where = asJson(
  z.array(RowFilter).max(16),
  '[{"column":"output.energy","is":"<","value":"0"}]',
).prefault('[]');

export const viewRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'getTaskMap',
      method: 'get',
      path: '/bags/{id}/map',
      summary: "The states of a range of a bag's tasks, in about 1,000 cells at most",
      request: { params, query: z.object({ from: Count.default(0), to: Count.optional() }) },
      responses: jsonReply(TaskMap),
    }),
    async (c) =>
      c.json(await taskMap(c.var.backend, c.req.valid('param').id, c.req.valid('query')), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'getThroughput',
      method: 'get',
      path: '/bags/{id}/throughput',
      summary: "How many of a bag's tasks ended, over time",
      request: { params },
      responses: jsonReply(Throughput),
    }),
    async (c) => c.json(await throughputOf(c.var.backend, c.req.valid('param').id), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'getTimeline',
      method: 'get',
      path: '/bags/{id}/timeline',
      summary: "A bag's latest attempts, with their hosts, copies and hand-overs",
      request: { params, query: z.object({ before: z.uuid().optional() }) },
      responses: jsonReply(Timeline),
    }),
    async (c) => {
      const { before } = c.req.valid('query');
      return c.json(await timelineOf(c.var.backend, c.req.valid('param').id, before), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'readResultTable',
      method: 'get',
      path: '/bags/{id}/table',
      summary: 'Filter and sort the results in one stretch of a bag',
      request: {
        params,
        query: z.object({
          where,
          sort: ColumnName.optional(),
          descending: Flag,
          after: asJson(RowPlace, '{"key":0.5,"index":17}').optional(),
          from: Count.default(0),
          limit: Count.pipe(z.int().min(1).max(1000)).default(100),
        }),
      },
      responses: jsonReply(TableStretch),
    }),
    async (c) =>
      c.json(await readTable(c.var.backend, c.req.valid('param').id, c.req.valid('query')), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'readResultPoints',
      method: 'get',
      path: '/bags/{id}/points',
      summary: "Some columns of a bag's results, or of an even sample of them",
      request: {
        params,
        query: z.object({
          columns: asJson(z.array(ColumnName).min(1).max(4), '["input.t","output.energy"]'),
          where,
        }),
      },
      responses: jsonReply(Points),
    }),
    async (c) =>
      c.json(
        await readPoints(
          c.var.backend,
          c.req.valid('param').id,
          c.req.valid('query'),
          c.req.raw.signal,
        ),
        200,
      ),
  )
  .openapi(
    route('scientist', {
      operationId: 'readResultColumns',
      method: 'get',
      path: '/bags/{id}/columns',
      summary: "The columns of a bag's results",
      request: {
        params,
        query: z.object({ all: Flag.describe('Read every row, even of a large bag') }),
      },
      responses: jsonReply(ResultColumns),
    }),
    async (c) =>
      c.json(
        await readColumns(
          c.var.backend,
          c.req.valid('param').id,
          c.req.valid('query').all,
          c.req.raw.signal,
        ),
        200,
      ),
  )
  .openapi(
    route('scientist', {
      operationId: 'summariseResults',
      method: 'get',
      path: '/bags/{id}/summary',
      summary: "Group all of a bag's results, with each group's count, means and 95% intervals",
      request: {
        params,
        query: z.object({
          by: asJson(z.array(ColumnName).max(8), '["input.size","input.p"]').prefault('[]'),
          of: asJson(z.array(ColumnName).min(1).max(50), '["output.energy"]').optional(),
          where,
        }),
      },
      responses: jsonReply(Summary),
    }),
    async (c) =>
      c.json(
        await summarise(
          c.var.backend,
          c.req.valid('param').id,
          c.req.valid('query'),
          c.req.raw.signal,
        ),
        200,
      ),
  )
  .openapi(
    route('scientist', {
      operationId: 'groupFailures',
      method: 'get',
      path: '/bags/{id}/failures',
      summary: 'The failed tasks in one stretch of a bag, grouped by message',
      request: { params, query: z.object({ from: Count.default(0) }) },
      responses: jsonReply(FailureStretch),
    }),
    async (c) => {
      const { from } = c.req.valid('query');
      return c.json(await groupFailures(c.var.backend, c.req.valid('param').id, from), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'retryFailures',
      method: 'post',
      path: '/bags/{id}/failures/retry',
      summary: 'Run one group of failed tasks again, or one task',
      middleware: [limitBody(() => 4096)],
      request: { params, ...jsonBody(RetryChoice) },
      responses: jsonReply(z.object({ retried: z.int() })),
    }),
    async (c) => {
      const retried = await retryChosen(
        c.var.backend,
        c.req.valid('param').id,
        c.req.valid('json'),
      );
      return c.json({ retried }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'getProvenance',
      method: 'get',
      path: '/bags/{id}/provenance',
      summary: "A bag's app, data files and settings",
      request: { params },
      responses: jsonReply(BagProvenance),
    }),
    async (c) =>
      c.json(
        await bagProvenance(
          c.var.backend.db,
          await findBag(c.var.backend.db, c.req.valid('param').id),
        ),
        200,
      ),
  );
