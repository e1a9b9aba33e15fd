// The types of the API's methods, read off the generated types of its operations.
import type { ROUTES } from '../generated/routes.ts';
import type { operations } from '../generated/schema.ts';

export type OperationId = keyof typeof ROUTES;

/** The operations that only read. */
export type ReadId = {
  [Id in OperationId]: (typeof ROUTES)[Id]['method'] extends 'get' ? Id : never;
}[OperationId];

type Given<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

type Body<Id extends OperationId> =
  Given<operations[Id]['requestBody']> extends { content: infer Content }
    ? { body: Content[keyof Content] }
    : unknown;

/** An operation's path and query parameters side by side, and its `body`. */
export type Input<Id extends OperationId> = object &
  Given<operations[Id]['parameters']['path']> &
  Given<operations[Id]['parameters']['query']> &
  Body<Id>;

type Success<Responses> = Responses[Exclude<keyof Responses, 'default'>];

/** A reply in JSON is parsed. Any other is left unread, for the caller to stream. */
export type Reply<Id extends OperationId> =
  Success<operations[Id]['responses']> extends { content: { 'application/json': infer Json } }
    ? Json
    : Response;

export interface CallOptions {
  signal?: AbortSignal;
  headers?: Record<string, string>;
  /** Is shown a successful response before its body is read. */
  onResponse?(response: Response): void;
}

type Method<Id extends OperationId> =
  object extends Input<Id>
    ? (input?: Input<Id>, options?: CallOptions) => Promise<Reply<Id>>
    : (input: Input<Id>, options?: CallOptions) => Promise<Reply<Id>>;

/** One method for each `operationId`. Any reply but a success throws. */
export type Api = { [Id in OperationId]: Method<Id> };

/** What Node and a page do differently: reaching the server, wording a fault, and trying again. */
export interface Transport {
  /** Is called for each try, because a local server may come back at another address. */
  open(operation: OperationId, signal?: AbortSignal): Exchange;
  /**
   * Calls `send` with one `Idempotency-Key` until the server has answered, or until it gives up.
   * Equal requests have an equal `identity`.
   */
  underOneKey<T>(send: (key: string) => Promise<T>, identity: string): Promise<T>;
}

export interface Exchange {
  /** Empty for the origin of the page. */
  origin: string;
  /** Throws unless the reply is a success. */
  fetch(request: Request): Promise<Response>;
  readJson(response: Response): Promise<unknown>;
}
