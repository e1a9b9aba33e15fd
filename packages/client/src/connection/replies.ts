// Another program, or a server of another version, may answer with JSON of any shape.
import { z } from 'zod';
import type { OperationId } from '../api/index.ts';
import definitions from '../generated/replies.json' with { type: 'json' };

const schemas = new Map<OperationId, z.ZodType>();

/** Whether `body` is what the OpenAPI document promises. A newer server may add fields. */
export function isReplyOf(operation: OperationId, body: unknown): boolean {
  const schema =
    schemas.get(operation) ??
    z.fromJSONSchema({ $ref: `#/$defs/${operation}`, $defs: definitions as never });
  schemas.set(operation, schema);
  return schema.safeParse(body).success;
}
