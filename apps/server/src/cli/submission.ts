// What `submit`, `run` and `try` are given, checked before anything is sent or started.
import { basename } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { readDeadline } from '@tabgrid/core/deadline-text';
import { runtimeFor } from '../apps/registry.ts';
import type { AppSource } from '../apps/runtime.ts';
import type { ServerFlags } from './client/target.ts';
import { type LocalFile, localFile } from './local-file.ts';

export interface SubmitFlags extends ServerFlags {
  inputs?: string;
  grid?: string[];
  file?: string[];
  fileColumn?: string[];
  name?: string;
  project?: string;
  tickets?: number;
  policy?: string;
  deadline?: string;
  verify?: string;
  tolerance?: number;
  errorTarget?: number;
  timeout?: number;
  seed?: number;
  args?: string;
  checkpoints?: boolean;
  webgpu?: boolean;
  atHome?: boolean;
  memory?: number;
}

export interface Submission extends Omit<AppSource, 'limits'> {
  inputs: { file: LocalFile } | { grid: string[] };
  files: LocalFile[];
  fileColumns: string[];
  atHome?: boolean;
  deadline?: number | string;
}

export async function readSubmission(appPath: string, flags: SubmitFlags): Promise<Submission> {
  const runtime = runtimeFor(basename(appPath), flags);
  const inputs = await inputsOf(flags);
  const app = await localFile(appPath, 'The app');
  const files = await Promise.all((flags.file ?? []).map((path) => localFile(path, 'The file')));
  const twin = files.find((file, at) => files.findIndex(({ name }) => name === file.name) < at);
  if (twin) {
    throw new Refusal(
      `Two files are named ${twin.name}, and task.file() goes by name: rename one.`,
    );
  }
  const program = (await runtime.gather?.(appPath)) ?? { app, modules: [] };
  const { args, checkpoints = true, webgpu = false, memory = 0 } = flags;
  return {
    ...program,
    inputs,
    files,
    fileColumns: flags.fileColumn ?? [],
    args,
    checkpoints,
    atHome: flags.atHome,
    deadline: flags.deadline === undefined ? undefined : readDeadline(flags.deadline, Date.now()),
    requires: { webgpu, memoryMib: memory },
  };
}

async function inputsOf({ inputs, grid }: SubmitFlags): Promise<Submission['inputs']> {
  if (inputs !== undefined && grid) throw new Refusal('Give --inputs or --grid, not both.');
  if (inputs !== undefined) return { file: await localFile(inputs, 'The table') };
  if (grid) return { grid };
  throw new Refusal("Say what to run the app on, with --inputs FILE or --grid 'n=1..100'.");
}
