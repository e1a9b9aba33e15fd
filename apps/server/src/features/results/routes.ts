import { Readable } from 'node:stream';
import { ResultFormat, TaskRow, TaskState, TaskStory } from '@tabgrid/core';
import { z } from 'zod';
import { bytes, Count, Flag, jsonReply, route, routes } from '../api/describe.ts';
import { replyStream } from '../api/streams.ts';
import { exportResults } from './export.ts';
import { listTasks, taskStory } from './stories.ts';

const MEDIA_TYPES = { csv: 'text/csv', jsonl: 'application/jsonl' };
const params = z.object({ id: Count });

export const resultRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'downloadResults',
      method: 'get',
      path: '/bags/{id}/results',
      summary: "Stream a bag's finished tasks in input order",
      request: {
        params,
        query: z.object({
          format: ResultFormat.default('jsonl'),
          from: Count.default(0).describe('The first index'),
          settled: Flag.describe(
            'Stop before the first task that is unfinished or could still change',
          ),
          provenance: Flag.describe(
            "Add to each row its app's hash, settings, seed and how it was verified",
          ),
        }),
      },
      responses: { 200: bytes(...Object.values(MEDIA_TYPES)) },
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      const options = c.req.valid('query');
      const text = Readable.from(await exportResults(c.var.backend, id, options), {
        objectMode: false,
      });
      return c.body(replyStream(text), 200, {
        'Content-Type': `${MEDIA_TYPES[options.format]}; charset=utf-8`,
        'Content-Disposition': `attachment; filename="bag-${id}.${options.format}"`,
        'Transfer-Encoding': 'chunked',
      });
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'listTasks',
      method: 'get',
      path: '/bags/{id}/tasks',
      summary: "A page of a bag's tasks. It is shorter than `limit` where the rows are large",
      request: {
        params,
        query: z.object({
          state: TaskState.optional(),
          changed: Flag.describe('Only those whose result changed after a recall'),
          from: Count.default(0),
          limit: Count.pipe(z.int().min(1).max(1000)).default(100),
        }),
      },
      responses: jsonReply(z.array(TaskRow)),
    }),
    async (c) =>
      c.json(await listTasks(c.var.backend, c.req.valid('param').id, c.req.valid('query')), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'getTaskStory',
      method: 'get',
      path: '/bags/{id}/tasks/{index}',
      summary: 'All that happened to a task',
      request: { params: params.extend({ index: Count }) },
      responses: jsonReply(TaskStory),
    }),
    async (c) => {
      const { id, index } = c.req.valid('param');
      return c.json(await taskStory(c.var.backend, id, index), 200);
    },
  );
