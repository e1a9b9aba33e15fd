import { NewProject, ProjectChanges, ProjectStatus, ProjectSummary, Slug } from '@tabgrid/core';
import { z } from 'zod';
import { jsonBody, jsonReply, limitBody, route, routes } from '../http/describe.ts';
import { addProject, changeProject, listProjects } from './manage.ts';
import { projectSummary } from './summary.ts';

const limitSettings = limitBody(() => 32 * 1024);

export const projectRoutes = routes()
  .openapi(
    route('anyone', {
      method: 'get',
      path: '/project',
      summary: "What a project's volunteer page shows; by default the first project's",
      request: { query: z.object({ slug: Slug.optional() }) },
      responses: jsonReply(ProjectSummary),
    }),
    async (c) => c.json(await projectSummary(c.var.grid, c.req.valid('query').slug), 200),
  )
  .openapi(
    route('scientist', {
      method: 'get',
      path: '/projects',
      summary: 'List the projects, oldest first',
      responses: jsonReply(z.array(ProjectStatus)),
    }),
    async (c) => c.json(await listProjects(c.var.grid), 200),
  )
  .openapi(
    route('scientist', {
      method: 'post',
      path: '/projects',
      summary: 'Add a project',
      middleware: [limitSettings],
      request: jsonBody(NewProject),
      responses: jsonReply(ProjectStatus, 201),
    }),
    async (c) => c.json(await addProject(c.var.grid, c.req.valid('json')), 201),
  )
  .openapi(
    route('scientist', {
      method: 'patch',
      path: '/projects/{slug}',
      summary: "Change a project's texts or tickets",
      middleware: [limitSettings],
      request: { params: z.object({ slug: Slug }), ...jsonBody(ProjectChanges) },
      responses: jsonReply(ProjectStatus),
    }),
    async (c) => {
      const { slug } = c.req.valid('param');
      return c.json(await changeProject(c.var.grid, slug, c.req.valid('json')), 200);
    },
  );
