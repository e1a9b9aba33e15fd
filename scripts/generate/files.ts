// The client's generated files. They follow from the server's routes and from `BAG_SETTINGS`.
import openapiTS, { astToString, type SchemaObject, stringToAST } from 'openapi-typescript';
import { createApi } from '../../apps/server/src/main/app.ts';
import { GivenSettings } from '../../packages/core/src/index.ts';

export const FOLDER = new URL('../../packages/client/src/generated/', import.meta.url);

const HEADER = '// Written by `npm run generate`. Do not edit.\n';
/** Hosts and peers have transports of their own, so the client leaves their routes out. */
const OTHER_CALLERS = ['host', 'peer'];

interface Operation {
  operationId: string;
  tags: string[];
  parameters?: { in: string; name: string }[];
  responses: Record<string, { content?: Record<string, { schema: object }> }>;
}
type Paths = Record<string, Record<string, Operation>>;

function clientPaths(paths: Paths): Paths {
  const kept: Paths = {};
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      if (operation.tags.some((caller) => OTHER_CALLERS.includes(caller))) continue;
      kept[path] = { ...kept[path], [method]: operation };
    }
  }
  return kept;
}

async function typesOf(document: object): Promise<string> {
  const [{ type: bytes }] = stringToAST('type T = Blob | ReadableStream<Uint8Array>') as never[];
  const nodes = await openapiTS(document as never, {
    defaultNonNullable: false,
    transform: ({ format }: SchemaObject) => (format === 'binary' ? bytes : undefined),
  });
  return HEADER + astToString(nodes);
}

function jsonReplyOf({ responses }: Operation): object | undefined {
  const [, success] = Object.entries(responses).find(([status]) => status.startsWith('2')) ?? [];
  return success?.content?.['application/json']?.schema;
}

/** One entry a line, so that a change to a route is a change to one line. */
function objectText(entries: [string, unknown][]): string {
  const lines = entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}`;
}

/** Each file's text, by its name in `FOLDER`. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const document = await (await createApi().request('/openapi.json')).json();
  const paths = clientPaths(document.paths);
  const routes: [string, object][] = [];
  const replies: [string, object][] = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const reply = jsonReplyOf(operation);
      const takesKey = operation.parameters?.some(({ name }) => name === 'Idempotency-Key');
      routes.push([
        operation.operationId,
        { method, path, takesKey: takesKey ?? false, repliesJson: reply !== undefined },
      ]);
      if (reply) replies.push([operation.operationId, reply]);
    }
  }
  const definitions = objectText([...Object.entries(document.components.schemas), ...replies]);
  const schemas = { BagSettings: GivenSettings.toJSONSchema() };
  return {
    'schema.ts': await typesOf({ ...document, paths }),
    'routes.ts': `${HEADER}export const ROUTES = ${objectText(routes)} as const;\n`,
    'replies.json': `${definitions.replaceAll('#/components/schemas/', '#/$defs/')}\n`,
    'settings.ts': await typesOf({
      openapi: '3.1.0',
      info: document.info,
      components: { schemas },
    }),
  };
}
