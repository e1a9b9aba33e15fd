import {
  Estimate,
  EstimateRequest,
  InputsPreview,
  NewBag,
  PreviewRequest,
  Slug,
  TrialRequest,
} from '@tabgrid/core';
import { z } from 'zod';
import { bytes, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { limitInlineRows } from '../bags/change-routes.ts';
import { withExactRows } from '../bags/exact-rows.ts';
import { findProject } from '../projects/find.ts';
import { checkBag } from './check.ts';
import { estimate } from './estimate.ts';
import { previewInputs } from './inputs.ts';
import { buildTrial } from './trial.ts';

const params = z.object({ slug: Slug });

export const previewRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'previewInputs',
      method: 'post',
      path: '/projects/{slug}/preview',
      summary: 'Read inputs as a submission would, and return their first rows and their types',
      middleware: [limitInlineRows],
      request: { params, ...jsonBody(PreviewRequest) },
      responses: jsonReply(InputsPreview),
    }),
    async (c) => {
      const { inputs } = await withExactRows(c, c.req.valid('json'));
      return c.json(await previewInputs(c.var.backend, inputs, c.req.raw.signal), 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'checkBag',
      method: 'post',
      path: '/projects/{slug}/check',
      summary: 'Refuse a bag as a submission would, without making it',
      middleware: [limitInlineRows],
      request: { params, ...jsonBody(NewBag) },
      responses: jsonReply(z.object({ notes: z.array(z.string()) })),
    }),
    async (c) => {
      const bag = await withExactRows(c, c.req.valid('json'));
      return c.json({ notes: await checkBag(c.var.backend, bag, c.req.raw.signal) }, 200);
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'buildTrial',
      method: 'post',
      path: '/projects/{slug}/trial',
      summary: "Build a bag's app and one of its tasks, for a sandbox of the caller's own",
      middleware: [limitInlineRows],
      request: { params, ...jsonBody(TrialRequest) },
      responses: { 200: bytes('multipart/form-data') },
    }),
    async (c) => {
      const request = c.req.valid('json');
      const bag = await withExactRows(c, request.bag, 'bag');
      const { body, headers } = new Response(await buildTrial(c.var.backend, { ...request, bag }));
      return c.body(body as ReadableStream, { status: 200, headers });
    },
  )
  .openapi(
    route('scientist', {
      operationId: 'estimateBag',
      method: 'post',
      path: '/projects/{slug}/estimate',
      summary: 'How long this much work would take on the hosts present',
      middleware: [limitBody(() => 4096)],
      request: { params, ...jsonBody(EstimateRequest) },
      responses: jsonReply(Estimate),
    }),
    async (c) => {
      const { id } = await findProject(c.var.backend, c.req.valid('param').slug);
      return c.json(await estimate(c.var.backend, id, c.req.valid('json')), 200);
    },
  );
