import {
  FileBatch,
  FileQuery,
  Hash,
  Label,
  MissingFiles,
  Refusal,
  StoredFile,
} from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { fileUses } from '../../store/schema/schema.ts';
import { bytes, Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { relayFile } from '../api/peering.ts';
import { requestChunks } from '../api/streams.ts';
import { findBag } from '../bags/find.ts';
import { checkFileAccess } from '../hosts/file-access.ts';
import { sendFile } from './send.ts';

const opaque = bytes('application/octet-stream');
const limitList = limitBody(() => 8 * 1024 * 1024);

export const fileRoutes = routes()
  .openapi(
    route('submitter', {
      operationId: 'uploadFile',
      method: 'post',
      path: '/files',
      summary: 'Upload an app, a table or a data file. It is kept for a day unless a bag uses it',
      requestBody: opaque,
      responses: jsonReply(StoredFile),
    }),
    async (c) => {
      const { files, limits } = c.var.backend;
      if (Number(c.req.header('content-length')) > limits.fileBytes) {
        throw Refusal.overLimit('The file', 'fileBytes', limits.fileBytes);
      }
      return c.json(await files.put(requestChunks(c), limits.fileBytes), 200);
    },
  )
  .openapi(
    route('submitter', {
      operationId: 'uploadFileBatch',
      method: 'post',
      path: '/files/batch',
      summary: 'Upload many small files at once',
      middleware: [limitList],
      request: jsonBody(FileBatch),
      responses: jsonReply(z.array(StoredFile)),
    }),
    async (c) => {
      const { files, limits } = c.var.backend;
      const contents = c.req.valid('json').files.map((text) => Buffer.from(text, 'base64'));
      return c.json(await files.putAll(contents, limits.fileBytes), 200);
    },
  )
  .openapi(
    route('submitter', {
      operationId: 'findMissingFiles',
      method: 'post',
      path: '/files/missing',
      summary: 'Ask which files need uploading. The others are kept for another day',
      middleware: [limitList],
      request: jsonBody(FileQuery),
      responses: jsonReply(MissingFiles),
    }),
    async (c) => {
      const { hashes } = c.req.valid('json');
      return c.json({ missing: await c.var.backend.files.missing(hashes) }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'downloadBagFile',
      method: 'get',
      path: '/bags/{id}/files/{hash}',
      summary: "Download one of a bag's result files or data files",
      request: {
        params: z.object({ id: Count, hash: Hash }),
        query: z.object({ name: Label.optional().describe('What a browser should save it as') }),
      },
      responses: { 200: opaque },
    }),
    async (c) => {
      const { id, hash } = c.req.valid('param');
      await findBag(c.var.backend.db, id);
      const use = and(eq(fileUses.hash, hash), eq(fileUses.bagId, id));
      if ((await c.var.backend.db.$count(fileUses, use)) === 0) {
        throw new Refusal(`Bag ${id} has no such file.`, 'not-found');
      }
      return sendFile(c, hash, c.req.valid('query').name);
    },
  )
  .openapi(
    route('host', {
      operationId: 'downloadTaskFile',
      method: 'get',
      path: '/host/files/{hash}',
      summary: 'Download the app or a data file of a task that this host holds',
      middleware: [relayFile],
      request: { params: z.object({ hash: Hash }) },
      responses: { 200: opaque },
    }),
    async (c) => {
      const { hash } = c.req.valid('param');
      await checkFileAccess(c.var.backend, c.var.hostId, hash);
      return sendFile(c, hash);
    },
  );
