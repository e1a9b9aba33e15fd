// Mending a bag, summing up its results, and keeping it for a paper.
import { z } from 'zod';
import { GivenSettings } from '../settings/requests.ts';
import { FileRef, Hash, Label, SizedFile } from './common.ts';
import { ProgramRefs } from './new-bag.ts';
import { Slug } from './projects.ts';
import { Cell } from './views.ts';

export const Mending = z
  .strictObject({ app: ProgramRefs.optional(), reduce: ProgramRefs.optional() })
  .refine(({ app, reduce }) => app ?? reduce, 'expected an app, a reduce or both');
export type Mending = z.infer<typeof Mending>;

/** An app as a bag keeps it. Bags from before sources were kept have only what hosts ran. */
export const KeptApp = z.object({
  /** The files as the scientist wrote them, the main one first. */
  source: z.array(SizedFile).max(1001),
  /** The files that the server built it from, the main one first. */
  program: z.array(SizedFile).max(1001),
  /** The release of Tabgrid that built it. */
  version: Label.nullable(),
  appHash: Hash,
  sourceMapHash: Hash.nullable(),
  comparatorHash: Hash.nullable(),
  /** Its runtime's files, and its packages. */
  assets: z.array(SizedFile),
});
export type KeptApp = z.infer<typeof KeptApp>;

/** All that it takes to fill in the form of a bag like this one. */
export const BagSource = z.object({
  app: KeptApp,
  reduce: KeptApp.optional(),
  /** The apps that were replaced, the oldest first. */
  earlier: z.array(KeptApp),
  files: z.array(SizedFile),
  rows: z.int(),
  /** The grid that gave all of its rows, if one did. */
  grid: z.array(z.string()).optional(),
  settings: z.object(GivenSettings.shape),
});
export type BagSource = z.infer<typeof BagSource>;

export const Statistic = z.object({
  /** The rows with a finite number, true or false in this column. */
  count: z.int(),
  mean: z.number().nullable(),
  /** The mean's 95% interval: Student's, or Wilson's for true and false. Null if it cannot be told. */
  low: z.number().nullable(),
  high: z.number().nullable(),
});
export type Statistic = z.infer<typeof Statistic>;

export const Summary = z.object({
  by: z.array(z.string()),
  of: z.array(z.string()),
  /** Sorted by `key`, which has a cell for each of `by`. There is a statistic for each of `of`. */
  groups: z.array(z.object({ key: z.array(Cell), rows: z.int(), statistics: z.array(Statistic) })),
  /** Sentences on the rows and values that are not in it. */
  notes: z.array(z.string()),
});
export type Summary = z.infer<typeof Summary>;

export const ResultColumns = z.object({
  columns: z.array(z.string()),
  hasFiles: z.boolean(),
  /** Every row was read, and not only a sample. */
  isWhole: z.boolean(),
});
export type ResultColumns = z.infer<typeof ResultColumns>;

export const Reproduction = z.strictObject({
  archive: FileRef,
  project: Slug.optional(),
  name: Label.optional(),
});
export type Reproduction = z.infer<typeof Reproduction>;

/** A bag's results beside those of the archive that it was made from. */
export const Comparison = z.object({
  /** Every row that the archive has a result for has ended with the same bits. */
  isSame: z.boolean(),
  same: z.int(),
  different: z.int(),
  /** Rows with a result in the archive that have not ended here. */
  missing: z.int(),
  /** The first of the rows that differ. */
  indexes: z.array(z.int()),
  message: z.string(),
});
export type Comparison = z.infer<typeof Comparison>;
