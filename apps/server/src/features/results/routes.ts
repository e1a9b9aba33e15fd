import { Readable } from 'node:stream';
import {
  NOTES_HEADER,
  RANGES,
  ResultFormat,
  TaskRow,
  TaskState,
  TaskStory,
  writeValue,
} from '@tabgrid/core';
import type { Context, TypedResponse } from 'hono';
import { z } from 'zod';
import { bytes, Count, Flag, jsonReply, route, routes } from '../api/describe.ts';
import { replyStream } from '../api/streams.ts';
import { exportResults } from './export/export.ts';
import { listTasks, taskStory } from './stories.ts';

const MEDIA_TYPES: Record<ResultFormat, string> = {
  csv: 'text/csv',
  jsonl: 'application/jsonl',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  parquet: 'application/vnd.apache.parquet',
};
const params = z.object({ id: Count });

/** Inputs and outputs go out as they were written, which `c.json` would not do. */
function exactly(c: Context, reply: object): Response & TypedResponse<never, 200, 'json'> {
  return c.body(writeValue(reply), 200, { 'Content-Type': 'application/json' }) as never;
}

export const resultRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'downloadResults',
      method: 'get',
      path: '/bags/{id}/results',
      summary: "Stream a bag's finished tasks in input order",
      description: `The header ${NOTES_HEADER} says which rows it lacks, and whether cells were guarded: percent-encoded sentences with commas between.`,
      request: {
        params,
        query: z.object({
          format: ResultFormat.default('jsonl'),
          from: Count.default(0).describe('The first index'),
          settled: Flag.describe(
            'Stop before the first task that is unfinished or could still change',
          ),
          unordered: Flag.describe('Give each task that is final, and pass over the others'),
          rows: z
            .string()
            .regex(RANGES, 'expected up to 200 ranges, such as 3,17-19,250-')
            .optional()
            .describe('Only these indexes, such as 3,17-19,250-'),
          reduced: Flag.describe("Only the result of the bag's reduce"),
          flatten: Flag.describe('Give each member of a nested value a column of its own'),
          bom: Flag.describe('Start CSV with a byte-order mark, for Excel'),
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
      const exported = await exportResults(c.var.backend, id, options);
      const isText = options.format === 'csv' || options.format === 'jsonl';
      // A clipped text may end in half a character, which has no encoding.
      const notes = exported.notes.map((note) => encodeURIComponent(Buffer.from(note).toString()));
      return c.body(replyStream(Readable.from(exported.bytes, { objectMode: false })), 200, {
        'Content-Type': MEDIA_TYPES[options.format] + (isText ? '; charset=utf-8' : ''),
        [NOTES_HEADER]: notes.join(),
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
      exactly(c, await listTasks(c.var.backend, c.req.valid('param').id, c.req.valid('query'))),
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
      return exactly(c, await taskStory(c.var.backend, id, index));
    },
  );
