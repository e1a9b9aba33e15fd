// A scientist's own account.
import type { OpenAPIHono } from '@hono/zod-openapi';
import {
  AccountChanges,
  IssuedToken,
  NewToken,
  PasswordChange,
  Refusal,
  Slug,
  TokenStatus,
} from '@tabgrid/core';
import type { Context } from 'hono';
import { z } from 'zod';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import type { Scientist } from '../auth/caller.ts';
import { limitGuesses } from '../auth/guesses.ts';
import { keepSession } from '../auth/identify.ts';
import { keyed, onceInOneCommit } from '../idempotency/once.ts';
import { leaveProject } from './members.ts';
import { afterPasswordChange, guessKeyOf } from './passwords.ts';
import { renameAccount } from './people.ts';
import { issueToken, listTokens, revokeToken } from './tokens.ts';

const small = limitBody(() => 4096);

function accountOf({ var: { caller } }: Context<Env>): Scientist {
  if (caller.kind === 'scientist') return caller;
  throw new Refusal(
    'The administrator has no account. To get one, invite yourself to a project.',
    'forbidden',
  );
}

/** A token that could make others would outlive its own revoking. */
function passwordSessionOf(c: Context<Env>): string {
  const { session } = accountOf(c);
  if (session) return session;
  throw new Refusal('A token cannot do this. Sign in with your password.', 'forbidden');
}

export const ownAccountRoutes = (): OpenAPIHono<Env> =>
  routes()
    .openapi(
      route('account', {
        operationId: 'renameOwnAccount',
        method: 'patch',
        path: '/account',
        summary: 'Change the name that your colleagues see',
        middleware: [small],
        request: jsonBody(AccountChanges),
        responses: jsonReply(z.object({})),
      }),
      async (c) => {
        await renameAccount(c.var.backend, accountOf(c).userId, c.req.valid('json').name);
        return c.json({}, 200);
      },
    )
    .openapi(
      route('account', {
        operationId: 'leaveProject',
        method: 'delete',
        path: '/projects/{slug}/membership',
        summary: 'Leave a project. The bags that you made stay. Its last owner cannot leave',
        request: { params: z.object({ slug: Slug }) },
        responses: jsonReply(z.object({})),
      }),
      async (c) => {
        await leaveProject(c.var.backend, accountOf(c), c.req.valid('param').slug);
        return c.json({}, 200);
      },
    )
    .openapi(
      route('account', {
        operationId: 'changePassword',
        method: 'put',
        path: '/account/password',
        summary: 'Change your password, sign your other browsers out, and end any reset link',
        middleware: [
          small,
          limitGuesses('wrongPasswordsPerAccount', (c) => guessKeyOf(c.var.backend, accountOf(c))),
        ],
        request: jsonBody(PasswordChange),
        responses: jsonReply(z.object({})),
      }),
      async (c) => {
        const library = await c.var.library();
        keepSession(c, await library.changePassword(passwordSessionOf(c), c.req.valid('json')));
        await afterPasswordChange(c.var.backend, accountOf(c).userId);
        return c.json({}, 200);
      },
    )
    .openapi(
      route('account', {
        operationId: 'listTokens',
        method: 'get',
        path: '/account/tokens',
        summary: 'List your API tokens',
        responses: jsonReply(z.array(TokenStatus)),
      }),
      async (c) => c.json(await listTokens(c.var.backend, accountOf(c).userId), 200),
    )
    .openapi(
      route('account', {
        operationId: 'createToken',
        method: 'post',
        path: '/account/tokens',
        summary: 'Make an API token, which is shown this once. Needs a sign-in by password',
        ...keyed,
        middleware: [small],
        request: jsonBody(NewToken),
        responses: jsonReply(IssuedToken, 201),
      }),
      async (c) => {
        // The guard ran before the body came, and the password may have been reset since.
        if (!(await (await c.var.library()).userOf(passwordSessionOf(c)))) {
          throw new Refusal('Your session has ended. Sign in again.', 'unauthorized');
        }
        const { name } = c.req.valid('json');
        return c.json(
          await onceInOneCommit(c, (backend) => issueToken(backend, accountOf(c).userId, name)),
          201,
        );
      },
    )
    .openapi(
      route('account', {
        operationId: 'revokeToken',
        method: 'delete',
        path: '/account/tokens/{id}',
        summary: 'Revoke one of your API tokens',
        request: { params: z.object({ id: Count }) },
        responses: jsonReply(z.object({})),
      }),
      async (c) => {
        await revokeToken(c.var.backend, accountOf(c).userId, c.req.valid('param').id);
        return c.json({}, 200);
      },
    );
