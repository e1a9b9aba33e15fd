import {
  AccountChanges,
  AccountStatus,
  Email,
  IssuedLink,
  LinkCode,
  LinkOffer,
  LinkUse,
  Session,
} from '@tabgrid/core';
import { z } from 'zod';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { callerOf, callerOfCookie, keepSession } from '../auth/identify.ts';
import { sessionOf } from '../auth/routes.ts';
import { keyed, onceInOneCommit } from '../idempotency/once.ts';
import { followLink, readLink } from './follow-link.ts';
import { issueReset } from './links.ts';
import { findUser, listAccounts, removeAccount, renameAccount } from './people.ts';

const params = z.object({ email: Email });
const middleware = [limitBody(() => 4096)];

export const accountRoutes = routes()
  .openapi(
    route('anyone', {
      operationId: 'readAccountLink',
      method: 'post',
      path: '/account-links/read',
      summary: 'What an invitation or a reset link offers',
      middleware,
      request: jsonBody(LinkCode),
      responses: jsonReply(LinkOffer),
    }),
    async (c) => c.json(await readLink(c.var.backend, c.req.valid('json').code), 200),
  )
  .openapi(
    route('anyone', {
      operationId: 'followAccountLink',
      method: 'post',
      path: '/account-links/use',
      summary: 'Accept an invitation or reset a password, and be signed in',
      middleware,
      request: jsonBody(LinkUse),
      responses: jsonReply(Session),
    }),
    async (c) => {
      const { backend, library } = c.var;
      const opened = await followLink(
        backend,
        await library(),
        await callerOf(c),
        c.req.valid('json'),
      );
      if (opened) keepSession(c, opened);
      const caller = await (opened ? callerOfCookie(c, opened) : callerOf(c));
      return c.json(await sessionOf(c, caller), 200);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'listAccounts',
      method: 'get',
      path: '/accounts',
      summary: 'List the accounts, with their roles',
      responses: jsonReply(z.array(AccountStatus)),
    }),
    async (c) => c.json(await listAccounts(c.var.backend), 200),
  )
  .openapi(
    route('administrator', {
      operationId: 'renameAccount',
      method: 'patch',
      path: '/accounts/{email}',
      summary: "Change an account's name",
      middleware,
      request: { params, ...jsonBody(AccountChanges) },
      responses: jsonReply(z.object({})),
    }),
    async (c) => {
      const userId = await findUser(c.var.backend, c.req.valid('param').email);
      await renameAccount(c.var.backend, userId, c.req.valid('json').name);
      return c.json({}, 200);
    },
  )
  .openapi(
    route('administrator', {
      operationId: 'resetPassword',
      method: 'post',
      path: '/accounts/{email}/reset',
      summary: "Issue a link that sets an account's password. It works once, within a day",
      ...keyed,
      request: { params },
      responses: jsonReply(IssuedLink, 201),
    }),
    async (c) =>
      c.json(
        await onceInOneCommit(c, (backend) => issueReset(backend, c.req.valid('param').email)),
        201,
      ),
  )
  .openapi(
    route('administrator', {
      operationId: 'removeAccount',
      method: 'delete',
      path: '/accounts/{email}',
      summary: 'Remove an account, with its tokens and roles. Its bags stay',
      request: { params },
      responses: jsonReply(z.object({})),
    }),
    async (c) => {
      await removeAccount(c.var.backend, c.req.valid('param').email);
      return c.json({}, 200);
    },
  );
