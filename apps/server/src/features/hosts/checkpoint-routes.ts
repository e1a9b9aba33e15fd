import { AttemptId, ChangesQuery, CheckpointQuery, Refusal } from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { findCheckpoint, saveCheckpoint } from '../../dispatch/checkpoints/hand-over.ts';
import { patched } from '../../dispatch/checkpoints/patches.ts';
import type { Chunks } from '../../platform/files/drafts.ts';
import { bytes, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import { relayAttempt } from '../api/peering.ts';
import { requestChunks } from '../api/streams.ts';
import { refuseDeletedBag } from '../bags/deleted-guard.ts';
import { sendFile } from '../files/send.ts';
import { needsRoom, withRoom } from '../uploads/checkpoint-room.ts';

const path = '/host/attempts/{id}/checkpoint';
const params = z.object({ id: AttemptId });
const opaque = bytes('application/octet-stream');

const limitDeclared = limitBody(
  (limits) => limits.checkpointBytes,
  (limit) => Refusal.overLimit('The checkpoint', 'checkpointBytes', limit),
);

/** A body that declares no length is read into memory. */
const limitUndeclared = limitBody(({ checkpointBytes }) => Math.min(checkpointBytes, 16 * 2 ** 20));
const limitCheckpoint: MiddlewareHandler<Env> = (c, next) =>
  (c.req.header('content-length') ? limitDeclared : limitUndeclared)(c, next);

async function chunksOf(c: Context<Env>): Promise<Chunks> {
  return c.req.header('content-length')
    ? requestChunks(c)
    : [new Uint8Array(await c.req.arrayBuffer())];
}

export const checkpointRoutes = routes()
  .openapi(
    route('host', {
      operationId: 'uploadCheckpoint',
      method: 'put',
      path,
      summary: "Leave an attempt's newest checkpoint for whoever continues it",
      middleware: [limitCheckpoint, needsRoom, relayAttempt('bytes')],
      request: { params, query: CheckpointQuery },
      requestBody: opaque,
      responses: { 204: { description: 'Stored, or not needed' } },
    }),
    async (c) => {
      const attemptId = c.req.valid('param').id;
      await saveCheckpoint(
        c.var.backend,
        { hostId: c.var.hostId, attemptId, ...c.req.valid('query') },
        await chunksOf(c),
      );
      return c.body(null, 204);
    },
  )
  .openapi(
    route('host', {
      operationId: 'uploadCheckpointChanges',
      method: 'put',
      path: `${path}-changes`,
      summary: "Leave an attempt's newest checkpoint, as its changes from an earlier one",
      middleware: [limitCheckpoint, relayAttempt('bytes')],
      request: { params, query: ChangesQuery },
      requestBody: opaque,
      responses: { 204: { description: 'Stored, or not needed' } },
    }),
    async (c) => {
      const { backend, hostId } = c.var;
      const { since, ...standing } = c.req.valid('query');
      const upload = { hostId, attemptId: c.req.valid('param').id, ...standing };
      let whole: Uint8Array[] = [];
      await withRoom(c, undefined, async () => {
        whole = await patched(backend, upload, since, await chunksOf(c));
        return false;
      });
      const sizeBytes = whole.reduce((sum, { length }) => sum + length, 0);
      await withRoom(c, sizeBytes, () => saveCheckpoint(backend, upload, whole).then(() => true));
      return c.body(null, 204);
    },
  )
  .openapi(
    route('host', {
      operationId: 'downloadCheckpoint',
      method: 'get',
      path,
      summary: 'The checkpoint that an attempt continues from',
      middleware: [relayAttempt('none'), refuseDeletedBag],
      request: { params },
      responses: { 200: opaque },
    }),
    async (c) => {
      return sendFile(
        c,
        await findCheckpoint(c.var.backend, c.var.hostId, c.req.valid('param').id),
      );
    },
  );
