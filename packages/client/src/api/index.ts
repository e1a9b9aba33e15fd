// The typed client of the HTTP API. It runs in Node and in a page.
export * from './create-api.ts';
export * from './parse-reply.ts';
export type * from './types.ts';
