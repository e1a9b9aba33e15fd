import { z } from 'zod';

/** A whole number in a path or a query, within what the database's columns hold. */
export const Count = z.coerce.number().pipe(z.int32().min(0));
