import { BagSource, BagStatus, Comparison, Mending, Reproduction } from '@tabgrid/core';
import type { Context } from 'hono';
import { z } from 'zod';
import { bytes, Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { replyStream } from '../api/streams.ts';
import { pauseDemoBag } from '../bags/demo.ts';
import { findBag } from '../bags/find.ts';
import { bagStatus } from '../bags/status.ts';
import type { Submitted } from '../bags/submit.ts';
import { AS_DOWNLOAD } from '../files/send.ts';
import { keyed, once } from '../idempotency/once.ts';
import { projectToWorkIn } from '../projects/find.ts';
import { archiveOf } from './archive.ts';
import { compareWithArchive } from './compare.ts';
import { mend } from './mend.ts';
import { methodsOf } from './methods.ts';
import { reproduce } from './reproduce.ts';
import { resultFilesOf } from './result-files.ts';
import { bagSource } from './source.ts';
import { type Member, zipOf } from './zip.ts';

const params = z.object({ id: Count });

function sendZip(c: Context, name: string, members: AsyncIterable<Member>): Response {
  const headers = {
    ...AS_DOWNLOAD,
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${name}"`,
  };
  if (c.req.method === 'HEAD') return c.body(null, 200, headers);
  return c.body(replyStream(zipOf(members)), 200, { ...headers, 'Transfer-Encoding': 'chunked' });
}

/** These go before `/bags/{id}/{action}`, which would refuse their names. */
export const studyRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'getBagSource',
      method: 'get',
      path: '/bags/{id}/source',
      summary: "A bag's apps as they were given, with its data files and the settings of a clone",
      request: { params },
      responses: jsonReply(BagSource),
    }),
    async (c) => c.json(await bagSource(c.var.backend, c.req.valid('param').id), 200),
  )
  .openapi(
    route('scientist', {
      operationId: 'mendBag',
      method: 'post',
      path: '/bags/{id}/mend',
      summary: 'Retry a bag with a new app or a new reduce, keeping its accepted rows',
      ...keyed,
      middleware: [limitBody(() => 2 * 1024 * 1024)],
      request: { params, ...jsonBody(Mending) },
      responses: jsonReply(BagStatus),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      const reading = await once<string[]>(c, (commit) =>
        mend(c.var.backend, id, c.req.valid('json'), commit),
      );
      return c.json({ ...(await bagStatus(c.var.backend, id)), reading }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'downloadResultFiles',
      method: 'get',
      path: '/bags/{id}/result-files',
      summary: "All of a bag's result files as one zip, as INDEX/NAME",
      request: { params },
      responses: { 200: bytes('application/zip') },
    }),
    async (c) => {
      const bag = await findBag(c.var.backend.db, c.req.valid('param').id);
      return sendZip(c, `bag-${bag.id}-files.zip`, resultFilesOf(c.var.backend, bag));
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'getMethods',
      method: 'get',
      path: '/bags/{id}/methods',
      summary: "A paragraph for a paper, on how a bag's results were checked",
      request: { params },
      responses: jsonReply(z.object({ text: z.string() })),
    }),
    async (c) => {
      const bag = await findBag(c.var.backend.db, c.req.valid('param').id);
      return c.json({ text: await methodsOf(c.var.backend, bag) }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'downloadArchive',
      method: 'get',
      path: '/bags/{id}/archive',
      summary: 'A bag that has ended, as an RO-Crate in a zip',
      request: { params },
      responses: { 200: bytes('application/zip') },
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      return sendZip(c, `bag-${id}.zip`, await archiveOf(c.var.backend, id));
    },
  )
  .openapi(
    route('submitter', {
      operationId: 'reproduceArchive',
      method: 'post',
      path: '/reproductions',
      summary: 'Make a bag that runs an uploaded archive again',
      ...keyed,
      middleware: [limitBody(() => 4096)],
      request: jsonBody(Reproduction),
      responses: jsonReply(BagStatus, 201),
    }),
    async (c) => {
      const request = c.req.valid('json');
      const { slug } = await projectToWorkIn(c.var.backend, c.var.caller, request.project);
      const { id, reading } = await once<Submitted>(c, (commit) =>
        reproduce(c.var.backend, { ...request, project: slug }, commit),
      );
      await pauseDemoBag(c.var.backend);
      return c.json({ ...(await bagStatus(c.var.backend, id)), reading }, 201);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'compareWithArchive',
      method: 'get',
      path: '/bags/{id}/comparison',
      summary:
        "Whether a bag's outputs have the same bits as those of the archive that it was made from",
      request: { params },
      responses: jsonReply(Comparison),
    }),
    async (c) => c.json(await compareWithArchive(c.var.backend, c.req.valid('param').id), 200),
  );
