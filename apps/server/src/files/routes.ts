import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { Hash, Refusal, StoredFile } from '@tabgrid/core';
import { z } from 'zod';
import { checkFileAccess } from '../hosts/file-access.ts';
import { bytes, jsonReply, route, routes } from '../http/describe.ts';

export const fileRoutes = routes()
  .openapi(
    route('scientist', {
      method: 'post',
      path: '/files',
      summary: 'Upload an app, a table or a data file',
      requestBody: bytes('application/octet-stream'),
      responses: jsonReply(StoredFile),
    }),
    async (c) => {
      const { files, limits } = c.var.grid;
      if (Number(c.req.header('content-length')) > limits.fileBytes) {
        throw Refusal.overLimit('The file', 'fileBytes', limits.fileBytes);
      }
      return c.json(await files.put(c.req.raw.body ?? [], limits.fileBytes), 200);
    },
  )
  .openapi(
    route('host', {
      method: 'get',
      path: '/host/files/{hash}',
      summary: 'Download the app or a data file of a task that this host holds',
      request: { params: z.object({ hash: Hash }) },
      responses: { 200: bytes('application/octet-stream') },
    }),
    async (c) => {
      const { hash } = c.req.valid('param');
      const { grid, hostId } = c.var;
      await checkFileAccess(grid, hostId, hash);
      const sizeBytes = await grid.files.sizeOf({ name: 'That file', hash });
      return c.body(
        Readable.toWeb(createReadStream(grid.files.pathOf(hash))) as ReadableStream,
        200,
        {
          'Content-Type': 'application/octet-stream',
          'Content-Length': String(sizeBytes),
          'Cache-Control': 'no-store',
        },
      );
    },
  );
