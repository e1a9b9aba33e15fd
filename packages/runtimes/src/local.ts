// How `tabgrid try` runs a row on the scientist's own Python or R, with the task's random numbers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BagSettings,
  defaultLimits,
  firstReadingMs,
  isAsset,
  readWritten,
  runtimeIdOf,
  startSecondsOf,
  type Trial,
} from '@tabgrid/core';
import { firstRandomState, randomFrom } from '@tabgrid/core/random';
import { isGoodExit, outputOfCommand, stdinFile } from './common/adapter/command.ts';
import { argumentsOf } from './common/adapter/given.ts';
import { commandSettingsOf } from './common/build/command.ts';
import { distDir } from './paths.ts';
import { literalOf } from './r/local/literal.ts';
import type { BuiltApp, Program } from './runtime.ts';

export interface LocalRun {
  program: string;
  args: string[];
  env: Record<string, string>;
  /** Files to write in the folder above the app's, by name. An app leaves output.json there. */
  glue: Record<string, string | Uint8Array>;
  stdinFile?: string;
  /** The result file that stdout becomes. */
  stdoutName?: string;
  /** The output as JSON text, or nothing if the run failed. */
  outputOf(status: number, stdout: string, written?: string): Promise<string | undefined>;
}

interface Subject {
  trial: Trial;
  program: Program;
  built: BuiltApp;
  settings: BagSettings;
}

const glueOf = (...names: string[]): Record<string, string> =>
  Object.fromEntries(
    names.map((name) => [name, readFileSync(join(distDir, 'local', name), 'utf8')]),
  );

/** The first of the numbers that a task and its set-up draw. A run that needs more is not compared. */
function drawsOf(seed: number, index: number): Record<string, Uint8Array> {
  const numbers = (row: number | string, length: number): Float64Array =>
    Float64Array.from({ length }, randomFrom(firstRandomState(seed, row)).next);
  return {
    'task.random': new Uint8Array(numbers(index, 2 ** 21).buffer),
    'setup.random': new Uint8Array(numbers('setup', 2 ** 16).buffer),
    // The first number of this stream starts the monotonic clock.
    'task.bytes': Uint8Array.from(
      numbers(`${index}:ambient`, 2 ** 16).subarray(1),
      (each) => 256 * each,
    ),
  };
}

/** Nothing for a language that has no local twin. */
export function localRunOf({ trial, program, built, settings }: Subject): LocalRun | undefined {
  const { bag, index, input } = trial;
  const runtime = runtimeIdOf(bag.files);
  if (runtime !== 'python' && runtime !== 'r') return undefined;
  const command = commandSettingsOf({ ...settings, ...program, limits: defaultLimits });
  const [, ...args] = argumentsOf(command.args, input);
  const files = bag.files.map(({ name }) => name).filter((name) => !isAsset(name));
  const job = {
    app: program.app.name,
    is_script: built.isScript === true,
    files,
    index,
    seconds: firstReadingMs(startSecondsOf(bag.clock ?? [], index)) / 1000,
  };
  const variables = argumentsOf(command.env ?? [], input).map((each) => each.split(/=(.*)/s, 2));
  const shared = {
    stdinFile: stdinFile(command, { input, parents: '{}' }, files),
    stdoutName: command.stdout,
    async outputOf(status: number, stdout: string, written?: string) {
      if (!built.isScript) return written;
      const end = { status, printed: Buffer.from(stdout), written: [] };
      return isGoodExit(command, status)
        ? outputOfCommand(command, { saveFile: async () => {} }, end)
        : undefined;
    },
  };
  const env = { TZ: 'UTC', ...Object.fromEntries(variables) };
  if (runtime === 'python') {
    return {
      ...shared,
      program: process.platform === 'win32' ? 'python' : 'python3',
      args: ['-B', '../local.py', ...args],
      env: { ...env, PYTHONUTF8: '1' },
      glue: {
        ...drawsOf(bag.seed, index),
        ...glueOf(
          'local.py',
          ...['errors', 'values', 'generators', 'canonical'].map((name) => `tabgrid/${name}.py`),
        ),
        'tabgrid/__init__.py': 'Task = object\n',
        'job.json': JSON.stringify({ ...job, input }),
      },
    };
  }
  const glue = glueOf(
    'tabgrid/values.R',
    'tabgrid/marks.R',
    'tabgrid/task.R',
    'tabgrid/session.R',
    'local.R',
  );
  const profile = [
    'local(envir = new.env(parent = baseenv()), {',
    `job <- ${literalOf({ ...job, input: readWritten(input) })}`,
    ...Object.values(glue),
    '})\n',
  ];
  return {
    ...shared,
    program: 'Rscript',
    args: built.isScript ? [job.app, ...args] : ['-e', 'getOption("tabgrid.run")()'],
    env: { ...env, R_PROFILE_USER: '../profile.R' },
    glue: { ...drawsOf(bag.seed, index), 'profile.R': profile.join('\n') },
  };
}
