// What `submit`, `run` and `try` are given, checked before anything is sent or started.
import { extname } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { bundleFromDisk } from '../apps/bundle.ts';
import type { ServerFlags } from './client/target.ts';
import { type LocalFile, localFile } from './local-file.ts';

export interface SubmitFlags extends ServerFlags {
  inputs?: string;
  grid?: string[];
  file?: string[];
  name?: string;
  policy?: string;
  verify?: string;
  tolerance?: number;
  errorTarget?: number;
  timeout?: number;
  seed?: number;
  args?: string;
}

export interface Submission {
  app: { name: string; source: string };
  inputs: { file: LocalFile } | { grid: string[] };
  files: LocalFile[];
}

const MISSING_RUNTIMES: Record<string, string> = { '.py': 'Python', '.wasm': 'WASI' };

export async function readSubmission(appPath: string, flags: SubmitFlags): Promise<Submission> {
  const runtime = MISSING_RUNTIMES[extname(appPath).toLowerCase()];
  if (runtime) throw new Refusal(`${runtime} apps are not supported yet: give a .js or .ts app.`);
  if (flags.args !== undefined) {
    throw new Refusal(
      '--args is for WASI apps, which are not supported yet; a .js or .ts app gets its row as `input`.',
    );
  }
  const inputs = await inputsOf(flags);
  const { name } = await localFile(appPath, 'The app');
  const files = await Promise.all((flags.file ?? []).map((path) => localFile(path, 'The file')));
  const twin = files.find((file, at) => files.findIndex(({ name }) => name === file.name) < at);
  if (twin) {
    throw new Refusal(
      `Two files are named ${twin.name}, and task.file() goes by name: rename one.`,
    );
  }
  return { app: { name, source: await bundleFromDisk(appPath) }, inputs, files };
}

async function inputsOf({ inputs, grid }: SubmitFlags): Promise<Submission['inputs']> {
  if (inputs !== undefined && grid) throw new Refusal('Give --inputs or --grid, not both.');
  if (inputs !== undefined) return { file: await localFile(inputs, 'The table') };
  if (grid) return { grid };
  throw new Refusal("Say what to run the app on, with --inputs FILE or --grid 'n=1..100'.");
}
