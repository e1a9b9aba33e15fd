// How a bag's inputs are read, where they could be read in more than one way.
import { z } from 'zod';
import { Label } from './common.ts';

export const ColumnType = z.enum(['text', 'integer', 'number', 'boolean', 'json']);
export type ColumnType = z.infer<typeof ColumnType>;

/** As many as a workbook's sheet can have. */
const MOST_COLUMNS = 16_384;

/** What the columns mean. A bag keeps these, for rows that it gets later. */
export const ColumnRules = z.strictObject({
  columns: z
    .record(Label, ColumnType)
    .refine(
      (types) => Object.keys(types).length <= MOST_COLUMNS,
      `names more than ${MOST_COLUMNS} columns`,
    )
    .meta({ maxProperties: MOST_COLUMNS })
    .optional()
    .describe("Columns' types by name, in place of what their cells suggest"),
  workflow: z.boolean().optional().describe('False makes the columns id and after plain data'),
  cost: z.boolean().optional().describe('False makes a column named cost plain data'),
});
export type ColumnRules = z.infer<typeof ColumnRules>;

export const Reading = ColumnRules.extend({
  sheet: Label.optional().describe("The workbook's sheet"),
  header: z.boolean().optional().describe("Whether the table's first row names its columns"),
  encoding: Label.optional().describe("The text's encoding, such as windows-1250"),
  delimiter: z
    .string()
    .regex(/^(?:[^"\r\n]|\\t|tab|space)$/, 'expected one character, tab or space')
    .optional()
    .describe('What separates the cells: one character, tab or space'),
});
export type Reading = z.infer<typeof Reading>;

export const READING_NAMES = Reading.keyof().options;

/** Those of the properties of `source` that say how to read inputs. */
export function readingIn(source: Reading): Reading {
  const given = READING_NAMES.filter((name) => source[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, source[name]]));
}
