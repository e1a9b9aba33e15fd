// Values in a path or a query. They arrive as text, and the OpenAPI document gives their real types.
import { z } from 'zod';

/**
 * A whole number within what the database's columns hold. `z.coerce` would accept null, and the
 * document would then call a path parameter optional.
 */
export const Count = z
  .preprocess((value) => (typeof value === 'string' ? Number(value) : value), z.int32().min(0))
  .meta({ type: 'integer' });

/** False unless it is given. */
export const Flag = z.stringbool().default(false).meta({ type: 'boolean' });
