import { AttemptId, FileAnnouncement, Hash, MissingFiles } from '@tabgrid/core';
import { z } from 'zod';
import { bytes, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { relayAttempt } from '../api/peering.ts';
import { requestChunks } from '../api/streams.ts';
import { announceFiles, receiveFile } from './uploads.ts';

/** More than a file's name, hash and size take in JSON. */
export const LISTED_FILE_BYTES = 1024;

export const uploadRoutes = routes()
  .openapi(
    route('host', {
      operationId: 'announceResultFiles',
      method: 'post',
      path: '/host/attempts/{id}/files',
      summary: "Announce an attempt's result files, and learn which are still to be sent",
      middleware: [
        limitBody(({ resultFiles }) => (resultFiles + 1) * LISTED_FILE_BYTES),
        relayAttempt('json'),
      ],
      request: { params: z.object({ id: AttemptId }), ...jsonBody(FileAnnouncement) },
      responses: jsonReply(MissingFiles),
    }),
    async (c) => {
      const { backend, hostId } = c.var;
      const { files } = c.req.valid('json');
      const missing = await announceFiles(backend, hostId, c.req.valid('param').id, files);
      return c.json({ missing }, 200);
    },
  )
  .openapi(
    route('host', {
      operationId: 'uploadResultFile',
      method: 'put',
      path: '/host/attempts/{id}/files/{hash}',
      summary: 'Upload a result file that has been announced',
      middleware: [relayAttempt('stream')],
      request: { params: z.object({ id: AttemptId, hash: Hash }) },
      requestBody: bytes('application/octet-stream'),
      responses: { 204: { description: 'Stored' } },
    }),
    async (c) => {
      const { id: attemptId, hash } = c.req.valid('param');
      await receiveFile(c.var.backend, { hostId: c.var.hostId, attemptId, hash }, requestChunks(c));
      return c.body(null, 204);
    },
  );
