// The short way to declare a route: one declaration guards it, checks its input and documents it.
import { createRoute, OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { type Limits, Problem, Refusal, ShapeRefusal } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { hostOnly, peerOnly, signedInOnly } from '../auth/guards.ts';
import { administratorOnly, scopeGuard, submittersOnly } from '../auth/scopes.ts';
import type { Env } from './env.ts';

export { Count, Flag } from '../../platform/http/parameters.ts';

type Guards = (route: { method: string; path: string }) => MiddlewareHandler<Env>[];

const GUARDS = {
  anyone: () => [],
  /** Anyone signed in. The handler keeps to the projects of `c.var.caller`. */
  account: () => [signedInOnly],
  /** As `account`, for those who may run bags in some project. */
  submitter: () => [signedInOnly, submittersOnly],
  /** Of the bag or project that the path names: its viewers may GET, its members do the rest. */
  scientist: ({ method, path }) => [
    signedInOnly,
    scopeGuard(path, method === 'get' ? 'viewer' : 'member'),
  ],
  owner: ({ path }) => [signedInOnly, scopeGuard(path, 'owner')],
  administrator: () => [signedInOnly, administratorOnly],
  host: () => [hostOnly],
  peer: () => [peerOnly],
} satisfies Record<string, Guards>;

const NamedProblem = Problem.meta({ id: 'Problem' });

interface JsonContent<T> {
  content: { 'application/json': { schema: T } };
}

function json<T>(schema: T): JsonContent<T> {
  return { content: { 'application/json': { schema } } };
}

export function jsonBody<T>(schema: T): { body: JsonContent<T> & { required: true } } {
  return { body: { ...json(schema), required: true } };
}

export function jsonReply<T, Status extends number = 200>(
  schema: T,
  status?: Status,
): Record<Status, JsonContent<T> & { description: string }> {
  const reply = { ...json(schema), description: 'Success' };
  return { [status ?? 200]: reply } as Record<Status, typeof reply>;
}

export function bytes(...types: string[]): {
  description: string;
  content: Record<string, { schema: { type: 'string'; format: 'binary' } }>;
} {
  const schema = { type: 'string', format: 'binary' } as const;
  return {
    description: 'The bytes',
    content: Object.fromEntries(types.map((type) => [type, { schema }])),
  };
}

export function routes(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (!result.success) throw new ShapeRefusal(result.error);
    },
  });
}

/**
 * The caller is checked before any body is read. Clients that are generated from the document name
 * their methods by `operationId`, so a released one must not change.
 */
export function route<
  const P extends string,
  const R extends Omit<RouteConfig, 'path'> & { path: P; operationId: string },
>(
  caller: keyof typeof GUARDS,
  config: R & { middleware?: MiddlewareHandler<Env>[] },
): Omit<R, 'middleware'> {
  return createRoute({
    ...config,
    tags: [caller],
    security: caller === 'anyone' ? [] : [{ bearer: [] }],
    middleware: [...GUARDS[caller](config), ...(config.middleware ?? [])],
    responses: { ...config.responses, default: { ...json(NamedProblem), description: 'Refused' } },
  });
}

/** Refuses a body by its declared length, or as soon as it has grown too long. */
export function limitBody(
  sizeBytes: (limits: Limits) => number,
  refusal = (limit: number): Refusal =>
    new Refusal(`The request is over ${limit.toLocaleString('en-US')} bytes.`, 'too-large'),
): MiddlewareHandler<Env> {
  return (c, next) => {
    const maxSize = sizeBytes(c.get('backend').limits);
    const onError = (): never => {
      throw refusal(maxSize);
    };
    // Node holds a body to its declared length. Hono's check would first build a stream, which is slow.
    if (Number(c.env?.incoming.headers['content-length']) <= maxSize) return next();
    return bodyLimit({ maxSize, onError })(c, next);
  };
}
