// What `submit`, `run` and `try` are given, checked before anything is sent or started.
import { basename } from 'node:path';
import { faultsIn, NewBag, parsePath, Refusal, type ServiceClass } from '@tabgrid/core';
import { readDeadline } from '@tabgrid/core/deadline-text';
import type { AppSource, Program } from '@tabgrid/runtimes';
import { runtimeFor } from '@tabgrid/runtimes';
import type { ServerFlags } from './client/target.ts';
import { type LocalFile, localFile } from './local-file.ts';

export interface SubmitFlags extends ServerFlags {
  inputs?: string;
  grid?: string[];
  reduce?: string;
  file?: string[];
  fileColumn?: string[];
  name?: string;
  project?: string;
  tickets?: number;
  policy?: string;
  budget?: number;
  deadline?: string;
  class?: ServiceClass;
  verify?: string;
  tolerance?: number;
  errorTarget?: number;
  timeout?: number;
  ignore?: string[];
  seed?: number;
  clock?: string;
  args?: string;
  checkpoints?: boolean;
  webgpu?: boolean;
  atHome?: boolean;
  memory?: number;
}

export interface Submission extends Omit<AppSource, 'limits'> {
  inputs: { file: LocalFile } | { grid: string[] };
  reduce?: Program;
  files: LocalFile[];
  fileColumns: string[];
  atHome?: boolean;
  deadline?: number | string;
  serviceClass?: ServiceClass;
}

export async function readSubmission(appPath: string, flags: SubmitFlags): Promise<Submission> {
  runtimeFor(basename(appPath), flags);
  flags.ignore?.forEach(parsePath);
  const { error } = NewBag.shape.clock.safeParse(flags.clock);
  if (error) throw new Refusal(`--clock: ${faultsIn(error)}.`);
  const inputs = await inputsOf(flags);
  const program = await programAt(appPath, 'The app');
  const files = await Promise.all((flags.file ?? []).map((path) => localFile(path, 'The file')));
  const twin = files.find((file, at) => files.findIndex(({ name }) => name === file.name) < at);
  if (twin) {
    throw new Refusal(
      `Two files are named ${twin.name}, and task.file() goes by name: rename one.`,
    );
  }
  const { args, checkpoints = true, webgpu = false, memory = 0 } = flags;
  return {
    ...program,
    reduce:
      flags.reduce === undefined ? undefined : await programAt(flags.reduce, 'The reduce app'),
    inputs,
    files,
    fileColumns: flags.fileColumn ?? [],
    args,
    checkpoints,
    atHome: flags.atHome,
    serviceClass: flags.class,
    deadline: flags.deadline === undefined ? undefined : readDeadline(flags.deadline, Date.now()),
    requires: { webgpu, memoryMib: memory },
  };
}

export async function programAt(path: string, what: string): Promise<Program> {
  const runtime = runtimeFor(basename(path));
  const app = await localFile(path, what);
  return (await runtime.gather?.(path)) ?? { app, modules: [] };
}

export async function inputsOf({ inputs, grid }: SubmitFlags): Promise<Submission['inputs']> {
  if (inputs !== undefined && grid) throw new Refusal('Give --inputs or --grid, not both.');
  if (inputs !== undefined) return { file: await localFile(inputs, 'The table') };
  if (grid) return { grid };
  throw new Refusal("Say what to run the app on, with --inputs FILE or --grid 'n=1..100'.");
}
