import { BAG_SETTINGS, type BagSettings, isSafeFileName, Refusal } from '@tabgrid/core';
import type { AppSource } from '../../runtime.ts';
import type { CommandSettings } from '../adapter/command.ts';
import { parseArgs, parseEnv, parseStdin } from './args.ts';

const COMMAND_SETTINGS = ['args', 'env', 'stdin', 'stdout', 'okExit'] as const;

/** The first flag among the settings that only a command or a plain script takes. */
export function commandFlagIn(
  settings: Pick<BagSettings, (typeof COMMAND_SETTINGS)[number]>,
): string | undefined {
  const name = COMMAND_SETTINGS.find((each) => settings[each] !== undefined);
  return name && BAG_SETTINGS[name].flag.split(' ')[0];
}

export function commandSettingsOf(
  source: Pick<AppSource, 'app' | 'limits' | (typeof COMMAND_SETTINGS)[number]>,
): CommandSettings {
  const { app, args = '', env = '', stdin, stdout, okExit, limits } = source;
  if (stdout !== undefined && !isSafeFileName(stdout))
    throw new Refusal(`--stdout takes a file's name, such as out.txt.`);
  return {
    args: [[app.name], ...parseArgs(args)],
    env: parseEnv(env),
    stdin: stdin === undefined ? undefined : parseStdin(stdin),
    stdout,
    okExit: okExit === undefined ? undefined : String(okExit).split(',').map(Number),
    outputBytes: limits.outputBytes,
    resultBytes: limits.resultBytes,
  };
}

/** Whether an app of an interpreted language runs as a plain script, and the sentence that says so. */
export function modeOf(source: AppSource, hasRun: boolean): { isScript: boolean; note: string } {
  const { name } = source.app;
  const flag = commandFlagIn(source);
  if (hasRun && !flag)
    return {
      isScript: false,
      note: `${name} runs as an app: run(input, task) is called for each row.`,
    };
  const why = flag ? `${flag} was given` : 'it has no run(input, task)';
  return {
    isScript: true,
    note: `${name} runs as a plain script, since ${why}. What it prints is the output.`,
  };
}
