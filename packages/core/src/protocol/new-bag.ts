import { z } from 'zod';
import { SETTING_NAMES } from '../settings/names.ts';
import { fieldsWithDefaults } from '../settings/requests.ts';
import { MAX_COLUMN_FILES, MAX_DATA_FILES, MAX_LISTED_ROWS } from './bounds.ts';
import { FileRef, longList } from './common.ts';
import { ColumnRules, Reading } from './reading.ts';

/** A bag's work, and beside it the settings that `BAG_SETTINGS` declares. */
export const NewBag = z.strictObject({
  /** An uploaded .js, .ts, .py, .R or .wasm file. Its ending chooses the runtime. */
  app: FileRef,
  /** Uploaded modules that the app imports, by their relative names. */
  modules: z.array(FileRef).max(1000).default([]),
  /** The app of one last task, whose parents are all the others. */
  reduce: z
    .strictObject({ app: FileRef, modules: z.array(FileRef).max(1000).default([]) })
    .optional(),
  inputs: z.union(
    [
      Reading.extend({ file: FileRef }),
      ColumnRules.extend({ grid: z.array(z.string()).min(1).max(64) }),
      ColumnRules.extend({ rows: z.array(z.unknown()).max(MAX_LISTED_ROWS) }),
    ],
    'expected one of {"file": {"name", "hash"}}, {"grid": ["n=1..9"]} and {"rows": [...]}',
  ),
  /** Uploaded files for `task.file(name)`. */
  files: z.array(FileRef).max(MAX_DATA_FILES).default([]),
  /** The uploaded files that the cells of `fileColumns` name. */
  columnFiles: longList(FileRef, MAX_COLUMN_FILES).default([]),
  ...fieldsWithDefaults(SETTING_NAMES),
});
export type NewBag = z.infer<typeof NewBag>;
export type NewBagRequest = z.input<typeof NewBag>;
