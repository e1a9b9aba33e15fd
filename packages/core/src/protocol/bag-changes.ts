// Cloning, extending and deleting a bag.
import { z } from 'zod';
import { CLONE_SETTINGS } from '../settings/names.ts';
import { fieldsOfChanges } from '../settings/requests.ts';
import { NewBag } from './new-bag.ts';

const { shape } = NewBag;

/**
 * What differs from the original. Its app, rows, files and other settings are kept, but other rows
 * get a fresh seed and clock. Without a deadline, the clone is given as long as the original was.
 */
export const CloneBag = z.strictObject({
  app: shape.app.optional(),
  modules: shape.modules.unwrap().optional(),
  source: shape.source,
  inputs: shape.inputs.optional(),
  columnFiles: shape.columnFiles.unwrap().optional(),
  ...fieldsOfChanges(CLONE_SETTINGS),
});
export type CloneBag = z.infer<typeof CloneBag>;

export const MoreRows = NewBag.pick({ inputs: true, columnFiles: true });
export type MoreRows = z.infer<typeof MoreRows>;

/** `keptUntil` is when the bag is cleared for good, and can no longer be brought back. */
export const DeletedBag = z.object({ deleted: z.int(), keptUntil: z.iso.datetime() });
export type DeletedBag = z.infer<typeof DeletedBag>;

/** A deleted bag that can still be brought back. */
export const KeptBag = z.object({
  id: z.int(),
  name: z.string(),
  project: z.string(),
  tasks: z.object({ total: z.int(), done: z.int() }),
  deletedAt: z.iso.datetime(),
  keptUntil: z.iso.datetime(),
});
export type KeptBag = z.infer<typeof KeptBag>;

export const TaskIndexes = z.strictObject({ indexes: z.array(z.int32().min(0)).max(10_000) });
