// What a scientist can learn of a bag before it is submitted.
import { z } from 'zod';
import { settingsAffecting } from '../settings/names.ts';
import { fieldsWithDefaults } from '../settings/requests.ts';
import { Hash } from './common.ts';
import { NewBag } from './new-bag.ts';
import type { Trial } from './trial.ts';

export const PreviewRequest = NewBag.pick({ inputs: true });

export const CellType = z.enum(['integer', 'number', 'text', 'boolean', 'list', 'object', 'empty']);
export type CellType = z.infer<typeof CellType>;

export const InputsPreview = z.object({
  tasks: z.int(),
  totalCost: z.number(),
  greatestCost: z.number(),
  isWorkflow: z.boolean(),
  /** The first columns. An input that is not an object is one column with no name. */
  columns: z.array(z.object({ name: z.string(), types: z.array(CellType) })),
  moreColumns: z.boolean(),
  /** Sentences on what the reader decided, each with the way to decide otherwise. */
  notes: z.array(z.string()),
  /** The first rows: each column's cell as JSON text, cut short where it is long. */
  rows: z.array(z.array(z.string().nullable())),
});
export type InputsPreview = z.infer<typeof InputsPreview>;

export const TrialRequest = z.strictObject({
  bag: NewBag,
  index: z.int().min(0).default(0),
  /** Try the bag's reduce, on its first few rows, in place of the row at `index`. */
  reduce: z.boolean().default(false),
  /** Built files that the caller has from an earlier trial, and need not be sent again. */
  have: z.array(Hash).max(1000).default([]),
});
export type TrialRequest = z.infer<typeof TrialRequest>;

export interface TrialTask extends Trial {
  /** In a workflow: its id, and its parents by index. */
  id: string;
  parents: number[];
  cost: number;
  sourceMap?: string;
}

/** The task that was asked for, and those that must run before it, parents first. */
export interface BuiltTrial extends TrialTask {
  before: TrialTask[];
}

export const EstimateRequest = z.strictObject({
  ...fieldsWithDefaults(settingsAffecting('estimate')),
  tasks: z.int().min(1),
  /** The time to run every task once, and the longest task alone, on a core of speed 1. */
  workSeconds: z.number().min(0),
  longestSeconds: z.number().min(0),
});
export type EstimateRequest = z.infer<typeof EstimateRequest>;

export const Estimate = z.object({
  /** Null while the hosts present could not finish the bag. */
  seconds: z.number().nullable(),
  /** Why they could not: none suits it, they are too few to check one another, or the budget is too small. */
  obstacle: z.enum(['hosts', 'voters', 'budget']).nullable(),
  /** What paid hosts would charge for finishing it. */
  cost: z.number().nullable(),
  /** The mean number of runs that a task needs, its checks included. */
  runsPerTask: z.number(),
  /** The present hosts and cores that suit the bag, and the part of their time that running bags would leave it. */
  hosts: z.int(),
  cores: z.int(),
  share: z.number(),
});
export type Estimate = z.infer<typeof Estimate>;
