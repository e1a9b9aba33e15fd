import {
  Email,
  Invitation,
  IssuedLink,
  Member,
  NewInvitation,
  RoleChange,
  Slug,
} from '@tabgrid/core';
import { z } from 'zod';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { keyed, once } from '../idempotency/once.ts';
import { invite, listInvitations, withdrawInvitation } from './links.ts';
import { changeMember, listMembers } from './members.ts';

const project = z.object({ slug: Slug });
const person = project.extend({ email: Email });
const middleware = [limitBody(() => 4096)];
const nothing = jsonReply(z.object({}));

export const memberRoutes = routes()
  .openapi(
    route('scientist', {
      operationId: 'listMembers',
      method: 'get',
      path: '/projects/{slug}/members',
      summary: "List a project's people and their roles",
      request: { params: project },
      responses: jsonReply(z.array(Member)),
    }),
    async (c) => c.json(await listMembers(c.var.backend, c.req.valid('param').slug), 200),
  )
  .openapi(
    route('owner', {
      operationId: 'setMemberRole',
      method: 'put',
      path: '/projects/{slug}/members/{email}',
      summary: 'Change the role of someone in a project',
      middleware,
      request: { params: person, ...jsonBody(RoleChange) },
      responses: nothing,
    }),
    async (c) => {
      await changeMember(
        c.var.backend,
        c.var.caller,
        c.req.valid('param'),
        c.req.valid('json').role,
      );
      return c.json({}, 200);
    },
  )
  .openapi(
    route('owner', {
      operationId: 'removeMember',
      method: 'delete',
      path: '/projects/{slug}/members/{email}',
      summary: 'Take someone out of a project',
      request: { params: person },
      responses: nothing,
    }),
    async (c) => {
      await changeMember(c.var.backend, c.var.caller, c.req.valid('param'));
      return c.json({}, 200);
    },
  )
  .openapi(
    route('owner', {
      operationId: 'listInvitations',
      method: 'get',
      path: '/projects/{slug}/invitations',
      summary: "List a project's open invitations",
      request: { params: project },
      responses: jsonReply(z.array(Invitation)),
    }),
    async (c) => c.json(await listInvitations(c.var.backend, c.req.valid('param').slug), 200),
  )
  .openapi(
    route('owner', {
      operationId: 'invite',
      method: 'post',
      path: '/projects/{slug}/invitations',
      summary: 'Invite someone. /dashboard/welcome#CODE works once, within a week',
      ...keyed,
      middleware,
      request: { params: project, ...jsonBody(NewInvitation) },
      responses: jsonReply(IssuedLink, 201),
    }),
    async (c) => {
      const { slug } = c.req.valid('param');
      return c.json(
        await once<IssuedLink>(c, (commit) =>
          invite(c.var.backend, c.var.caller, slug, c.req.valid('json'), commit),
        ),
        201,
      );
    },
  )
  .openapi(
    route('owner', {
      operationId: 'withdrawInvitation',
      method: 'delete',
      path: '/projects/{slug}/invitations/{email}',
      summary: 'Withdraw an invitation',
      request: { params: person },
      responses: nothing,
    }),
    async (c) => {
      const { slug, email } = c.req.valid('param');
      await withdrawInvitation(c.var.backend, slug, email);
      return c.json({}, 200);
    },
  );
