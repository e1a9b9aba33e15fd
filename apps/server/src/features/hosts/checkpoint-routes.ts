import { AttemptId, CheckpointQuery, Refusal } from '@tabgrid/core';
import { z } from 'zod';
import { findCheckpoint, saveCheckpoint } from '../../dispatch/checkpoints/hand-over.ts';
import { bytes, limitBody, route, routes } from '../api/describe.ts';
import { relayAttempt } from '../api/peering.ts';
import { requestChunks } from '../api/streams.ts';
import { refuseDeletedBag } from '../bags/deleted-guard.ts';
import { sendFile } from '../files/send.ts';
import { needsRoom } from '../uploads/checkpoint-room.ts';

const path = '/host/attempts/{id}/checkpoint';
const params = z.object({ id: AttemptId });
const opaque = bytes('application/octet-stream');

const limitCheckpoint = limitBody(
  (limits) => limits.checkpointBytes,
  (limit) => Refusal.overLimit('The checkpoint', 'checkpointBytes', limit),
);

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
      // If the request declared no length, `limitCheckpoint` has already read its body.
      const chunks = c.req.header('content-length')
        ? requestChunks(c)
        : [new Uint8Array(await c.req.arrayBuffer())];
      const attemptId = c.req.valid('param').id;
      await saveCheckpoint(
        c.var.backend,
        { hostId: c.var.hostId, attemptId, ...c.req.valid('query') },
        chunks,
      );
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
