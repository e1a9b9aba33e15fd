import { z } from 'zod';
import { TaskState } from './scientist.ts';

/** One task, or all the tasks of one or more stages. */
export const GraphBox = z.object({
  label: z.string(),
  /** The task's index, when the box stands for one task. */
  index: z.int().optional(),
  states: z.record(TaskState, z.int()).meta({ required: TaskState.options }),
  /** How many of the failed tasks never ran, since a task before them failed. */
  keptBack: z.int(),
  /** The box is on the path of the greatest cost. Stages are never marked, since the path crosses all. */
  critical: z.boolean(),
  /** The positions of the boxes that this one comes after. */
  after: z.array(z.int()),
});
export type GraphBox = z.infer<typeof GraphBox>;

export const WorkflowGraph = z.object({
  /** A graph too large to draw task by task comes as a line of stages. */
  by: z.enum(['task', 'stage']),
  boxes: z.array(GraphBox),
  criticalPath: z.object({
    length: z.int(),
    /** The path's share of the bag's cost. However many hosts there are, that much runs in sequence. */
    share: z.number(),
    /** The path's first tasks, in order. */
    tasks: z.array(z.object({ index: z.int(), id: z.string(), state: TaskState })),
  }),
});
export type WorkflowGraph = z.infer<typeof WorkflowGraph>;
