import {
  NewProject,
  ProjectChanges,
  ProjectContents,
  ProjectStatus,
  ProjectSummary,
  Refusal,
  Slug,
} from '@tabgrid/core';
import { z } from 'zod';
import { projects } from '../../store/schema/schema.ts';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { visibleTo } from '../auth/caller.ts';
import { keyed, onceInOneCommit } from '../idempotency/once.ts';
import { deleteProject, projectContents } from './delete.ts';
import { addProject, changeProject, listProjects } from './manage.ts';
import { projectSummary } from './summary.ts';

const limitSettings = limitBody(() => 32 * 1024);

export const projectRoutes = routes()
  .openapi(
    route('anyone', {
      operationId: 'getProjectSummary',
      method: 'get',
      path: '/project',
      summary: "What a project's volunteer page shows; by default the first project's",
      request: { query: z.object({ slug: Slug.optional() }) },
      responses: jsonReply(ProjectSummary),
    }),
    async (c) => c.json(await projectSummary(c.var.backend, c.req.valid('query').slug), 200),
  )
  .openapi(
    route('account', {
      operationId: 'listProjects',
      method: 'get',
      path: '/projects',
      summary: "List the caller's projects, oldest first",
      responses: jsonReply(z.array(ProjectStatus)),
    }),
    async (c) =>
      c.json(await listProjects(c.var.backend, visibleTo(c.var.caller, projects.id)), 200),
  )
  .openapi(
    route('administrator', {
      operationId: 'addProject',
      method: 'post',
      path: '/projects',
      summary: 'Add a project',
      ...keyed,
      middleware: [limitSettings],
      request: jsonBody(NewProject),
      responses: jsonReply(ProjectStatus, 201),
    }),
    async (c) =>
      c.json(await onceInOneCommit(c, (backend) => addProject(backend, c.req.valid('json'))), 201),
  )
  .openapi(
    route('owner', {
      operationId: 'changeProject',
      method: 'patch',
      path: '/projects/{slug}',
      summary:
        "Change a project's slug, texts and embedding sites or, as the administrator, its tickets",
      middleware: [limitSettings],
      request: { params: z.object({ slug: Slug }), ...jsonBody(ProjectChanges) },
      responses: jsonReply(ProjectStatus),
    }),
    async (c) => {
      const { slug } = c.req.valid('param');
      const changes = c.req.valid('json');
      if (changes.tickets !== undefined && c.var.caller.kind !== 'administrator') {
        throw new Refusal("Only the server's administrator sets a project's tickets.", 'forbidden');
      }
      return c.json(await changeProject(c.var.backend, slug, changes), 200);
    },
  )
  .openapi(
    route('owner', {
      operationId: 'getProjectContents',
      method: 'get',
      path: '/projects/{slug}/contents',
      summary: 'What would go with a project if it were deleted',
      request: { params: z.object({ slug: Slug }) },
      responses: jsonReply(ProjectContents),
    }),
    async (c) => c.json(await projectContents(c.var.backend, c.req.valid('param').slug), 200),
  )
  .openapi(
    route('owner', {
      operationId: 'deleteProject',
      method: 'delete',
      path: '/projects/{slug}',
      summary: 'Delete a project in which no bag runs, and clear its bags for good',
      request: {
        params: z.object({ slug: Slug }),
        query: z.object({
          bags: Count.default(0).describe('How many bags go with it. Any other number is refused'),
        }),
      },
      responses: jsonReply(z.object({})),
    }),
    async (c) => {
      await deleteProject(c.var.backend, c.req.valid('param').slug, c.req.valid('query').bags);
      return c.json({}, 200);
    },
  );
