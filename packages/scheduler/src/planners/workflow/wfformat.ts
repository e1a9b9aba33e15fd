// WfFormat 1.5, in which WfCommons publishes runs of real workflows.
import { faultOf, Refusal, refuseCycle } from '@tabgrid/core';
import { sum } from 'd3-array';
import { z } from 'zod';

const MAX_TASKS = 100_000;

export interface WorkflowTask {
  readonly id: string;
  /** Its runtime at speed 1. */
  readonly seconds: number;
  readonly program?: string;
  /** Each parent's index, and the size of the files that it writes and this task reads. */
  readonly parents: readonly { readonly task: number; readonly bytes: number }[];
}

const Id = z.string().min(1);
const Ids = z.array(Id).default([]);
const Amount = z.number().min(0).max(1e18);
const Specified = z.object({
  id: Id,
  parents: Ids,
  children: Ids,
  inputFiles: Ids,
  outputFiles: Ids,
});
const Executed = z.object({
  id: Id,
  runtimeInSeconds: Amount,
  command: z.object({ program: z.string().optional() }).optional(),
});
const WfFormat = z.object({
  workflow: z.object({
    specification: z.object({
      tasks: z.array(Specified).min(1).max(MAX_TASKS),
      files: z.array(z.object({ id: Id, sizeInBytes: Amount })).default([]),
    }),
    execution: z.object({ tasks: z.array(Executed) }),
  }),
});

const show = (id: string): string => JSON.stringify(id.slice(0, 200));

function indexById(items: readonly { id: string }[], where: string): Map<string, number> {
  const indices = new Map<string, number>();
  for (const [index, { id }] of items.entries()) {
    if (indices.has(id)) throw new Refusal(`${where} lists ${show(id)} twice. Ids must differ.`);
    indices.set(id, index);
  }
  return indices;
}

/** An edge may be written at either of its ends. */
function parentsOf(tasks: readonly z.infer<typeof Specified>[], name: string): Set<number>[] {
  const indices = indexById(tasks, `${name}: workflow.specification.tasks`);
  const parents = tasks.map(() => new Set<number>());
  for (const [index, task] of tasks.entries()) {
    const find = (id: string, role: string): number => {
      const found = indices.get(id);
      if (found !== undefined) return found;
      throw new Refusal(
        `${name}: task ${show(task.id)} has the ${role} ${show(id)}, but no task has that id.`,
      );
    };
    for (const id of task.parents) parents[index]?.add(find(id, 'parent'));
    for (const id of task.children) parents[find(id, 'child')]?.add(index);
  }
  return parents;
}

/** The tasks of a parsed WfFormat file, in its order. `name` is for messages. */
export function parseWfFormat(json: unknown, name: string): WorkflowTask[] {
  const { data, error } = WfFormat.safeParse(json);
  if (!data) {
    const { path = [], message } = error.issues.map(faultOf)[0] ?? {};
    throw new Refusal(
      `${[name, z.core.toDotPath(path)].filter(Boolean).join(', ')}: ${message}. A workflow must ` +
        'be in WfFormat 1.5, with workflow.specification.tasks and workflow.execution.tasks.',
    );
  }
  const { specification, execution } = data.workflow;
  const runs = indexById(execution.tasks, `${name}: workflow.execution.tasks`);
  const sizes = new Map(specification.files.map((file) => [file.id, file.sizeInBytes]));
  const sizeOf = (file: string): number => {
    const size = sizes.get(file);
    if (size !== undefined) return size;
    throw new Refusal(
      `${name}: ${show(file)} has no size. Add it to workflow.specification.files.`,
    );
  };
  const parents = parentsOf(specification.tasks, name);
  const written = specification.tasks.map((task) => new Set(task.outputFiles));

  const tasks = specification.tasks.map(({ id, inputFiles }, index): WorkflowTask => {
    const run = execution.tasks[runs.get(id) ?? -1];
    if (!run) {
      throw new Refusal(
        `${name}: task ${show(id)} has no runtime. Add it to workflow.execution.tasks.`,
      );
    }
    const read = new Set(inputFiles);
    const edges = [...(parents[index] ?? [])].map((task) => {
      // A split writes many files and a merge reads many, so the shorter list is the one to scan.
      const wrote = written[task] ?? new Set();
      const [few, many] = wrote.size < read.size ? [wrote, read] : [read, wrote];
      return { task, bytes: sum(few, (file) => (many.has(file) ? sizeOf(file) : 0)) };
    });
    return { id, seconds: run.runtimeInSeconds, program: run.command?.program, parents: edges };
  });
  refuseCycle(
    parents.map((own) => [...own]),
    (index) => show(tasks[index]?.id ?? ''),
  );
  return tasks;
}
