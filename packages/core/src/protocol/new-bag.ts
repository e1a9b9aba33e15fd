import { z } from 'zod';
import { SETTING_NAMES } from '../settings/names.ts';
import { fieldsWithDefaults } from '../settings/requests.ts';
import { MAX_COLUMN_FILES, MAX_DATA_FILES, MAX_LISTED_ROWS } from './bounds.ts';
import { FileRef, longList } from './common.ts';
import { ColumnRules, Reading } from './reading.ts';

export const ProgramRefs = z.strictObject({
  /** An uploaded .js, .ts, .py, .R, .c or .wasm file. Its ending chooses the runtime. */
  app: FileRef,
  /** Uploaded modules that the app imports, by their relative names. */
  modules: z.array(FileRef).max(1000).default([]),
  /** If the app was bundled or compiled: the files that it was made from, the main one first. */
  source: z.array(FileRef).min(1).max(1000).optional(),
});
export type ProgramRefs = z.infer<typeof ProgramRefs>;

/** A bag's work, and beside it the settings that `BAG_SETTINGS` declares. */
export const NewBag = z.strictObject({
  ...ProgramRefs.shape,
  /** The app of one last task, whose parents are all the others. */
  reduce: ProgramRefs.optional(),
  inputs: z.union(
    [
      Reading.extend({ file: FileRef }),
      ColumnRules.extend({ grid: z.array(z.string()).min(1).max(64) }),
      ColumnRules.extend({ rows: z.array(z.unknown()).max(MAX_LISTED_ROWS) }),
      /** The rows of another bag, with their files. */
      z.strictObject({ bag: z.int32().min(1) }),
    ],
    'expected one of {"file": {"name", "hash"}}, {"grid": ["n=1..9"]}, {"rows": [...]} and {"bag": 1}',
  ),
  /** Uploaded files for `task.file(name)`. */
  files: z.array(FileRef).max(MAX_DATA_FILES).default([]),
  /** The uploaded files that the cells of `fileColumns` name. */
  columnFiles: longList(FileRef, MAX_COLUMN_FILES).default([]),
  ...fieldsWithDefaults(SETTING_NAMES),
});
export type NewBag = z.infer<typeof NewBag>;
export type NewBagRequest = z.input<typeof NewBag>;
