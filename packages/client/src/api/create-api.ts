import createClient, {
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
} from 'openapi-fetch';
import { ROUTES } from '../generated/routes.ts';
import type { Api, CallOptions, Input, OperationId, Transport } from './types.ts';

const API_ROOT = '/api/v1';

type Values = Record<string, unknown>;

/** `Api` types each call, so the calls to openapi-fetch need no types of their own. */
const { request } = createClient() as unknown as {
  request(method: string, path: string, init: object): Promise<{ response: Response }>;
};

function paramsOf(path: string, { body, ...values }: Values): { path: Values; query: Values } {
  const query = Object.entries(values).filter(([name]) => !path.includes(`{${name}}`));
  return { path: values, query: Object.fromEntries(query) };
}

/** Bytes are sent as they are. openapi-fetch sends anything else as JSON. */
function encodingOf(body: unknown, headers: CallOptions['headers']): object {
  if (!(body instanceof Blob || body instanceof ReadableStream)) return { body, headers };
  return {
    body,
    bodySerializer: () => body,
    headers: { ...headers, 'content-type': 'application/octet-stream' },
    ...(body instanceof ReadableStream && { duplex: 'half' }),
  };
}

function call(
  transport: Transport,
  operation: OperationId,
  input: Values = {},
  { signal, headers, onResponse }: CallOptions = {},
): Promise<unknown> {
  const { method, path, takesKey, repliesJson } = ROUTES[operation];
  async function send(key?: string): Promise<unknown> {
    const { origin, fetch, readJson } = transport.open(operation, signal);
    const { response } = await request(method, path, {
      ...encodingOf(input.body, headers),
      baseUrl: origin + API_ROOT,
      params: { ...paramsOf(path, input), header: { 'idempotency-key': key } },
      parseAs: 'stream',
      fetch,
      signal,
    });
    onResponse?.(response);
    return repliesJson ? readJson(response) : response;
  }
  return takesKey ? transport.underOneKey(send, JSON.stringify([operation, input])) : send();
}

export function createApi(transport: Transport): Api {
  const methods = (Object.keys(ROUTES) as OperationId[]).map((operation) => [
    operation,
    (input?: Values, options?: CallOptions) => call(transport, operation, input, options),
  ]);
  return Object.fromEntries(methods);
}

/** The address of an operation on the page's own server, for a link. */
export function hrefOf<Id extends OperationId>(operation: Id, input: Input<Id>): string {
  const { path } = ROUTES[operation];
  return createFinalURL(path, {
    baseUrl: API_ROOT,
    params: paramsOf(path, input as Values),
    querySerializer: createQuerySerializer(),
    pathSerializer: defaultPathSerializer,
  });
}
