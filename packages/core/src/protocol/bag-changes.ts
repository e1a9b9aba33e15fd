// Cloning, extending and deleting a bag.
import { z } from 'zod';
import { Budget } from './budgets.ts';
import { NewBag } from './scientist.ts';

const { shape } = NewBag;

/** What differs from the original. Its app, rows, files and other settings are kept. */
export const CloneBag = z
  .strictObject({
    name: shape.name,
    app: shape.app,
    modules: shape.modules.unwrap(),
    inputs: shape.inputs,
    columnFiles: shape.columnFiles.unwrap(),
    tickets: shape.tickets.unwrap(),
    policy: shape.policy,
    verify: shape.verify.unwrap(),
    tolerance: shape.tolerance.unwrap(),
    ignore: shape.ignore.unwrap(),
    /** By default it is kept with the rows, and other rows get a fresh one. */
    seed: shape.seed,
    clock: shape.clock,
    budget: Budget,
    /** By default, the clone is given as long as the original was. */
    deadline: shape.deadline,
  })
  .partial();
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
