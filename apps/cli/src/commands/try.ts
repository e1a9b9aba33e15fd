import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  countOf,
  NewBag,
  parentsTextOf,
  Refusal,
  type TaskError,
  type TrialTask,
} from '@tabgrid/core';
import { mapStack } from '@tabgrid/core/stack';
import { runtimeOfBuilt } from '@tabgrid/runtimes';
import type { Result } from '@tabgrid/server/dispatch/verification/difference.ts';
import prettyMs from 'pretty-ms';
import { errorText } from '../bag-text.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import type { SubmitFlags } from '../submission.ts';
import { say, writeData } from '../terminal.ts';
import { checkRuns } from '../trial/checks.ts';
import { checkLocally, textsOf } from '../trial/local.ts';
import { type Prepared, prepareTrial } from '../trial/prepare.ts';
import { inSandbox, type TrialSandbox } from '../trial/sandbox.ts';

export interface TryFlags extends SubmitFlags {
  index: number;
  reduced?: boolean;
  once?: boolean;
  local: boolean;
  packages?: string[];
  files?: string;
}

async function showFiles(sandbox: TrialSandbox, { files }: Result, flags: TryFlags): Promise<void> {
  for (const file of files ?? []) {
    const { name, sizeBytes } = file;
    const size = countOf(sizeBytes, 'byte');
    if (flags.files === undefined) {
      say(`Result file ${name}, ${size}. --files DIR saves it.`);
      continue;
    }
    const path = join(flags.files, String(flags.index), name);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, sandbox.read(file));
    } catch (error) {
      throw new Refusal(`Cannot write ${path}: ${(error as Error).message}.`);
    }
    say(`Saved ${path}, ${size}.`);
  }
}

function explain({ message, stack }: TaskError, sourceMap?: string): string {
  return errorText({ message, stack: stack && sourceMap ? mapStack(stack, sourceMap) : stack });
}

/** Runs the tasks that come before the tried one, and gives it their outputs. */
async function runParents(sandbox: TrialSandbox, { trial, before }: Prepared): Promise<void> {
  const ended = new Map<number, TrialTask & { output: string }>();
  const textFor = ({ parents }: TrialTask): string | undefined =>
    parentsTextOf(parents.flatMap((each) => ended.get(each) ?? []));
  for (const task of before) {
    const { report } = await sandbox.run('fresh', { ...task, parentsText: textFor(task) });
    if (report.outcome === 'error') {
      say(explain(report.error, task.sourceMap));
      throw new Refusal(`Task ${task.index}, which comes before task ${trial.index}, failed.`);
    }
    ended.set(task.index, { ...task, output: report.output });
  }
  if (before.length > 0)
    say(`It gets the outputs of ${countOf(before.length, 'row')}, which ran first.`);
  trial.parentsText = textFor(trial);
}

export async function tryApp(appPath: string, flags: TryFlags): Promise<void> {
  const prepared = await prepareTrial(appPath, flags);
  const { bag, index, input } = prepared.trial;
  const { sourceMap, comparator } = prepared.built;
  const tolerance = NewBag.shape.tolerance.parse(prepared.settings.tolerance);
  const describe = (error: TaskError): string => explain(error, sourceMap);

  for (const sentence of prepared.reading) say(sentence);
  say(`Running task ${index} on ${input.slice(0, 200)}`);
  say(`Its seed is ${bag.seed}.`);
  // On exit Playwright ends the browser and removes its profile.
  void interrupted().then((signal) => process.exit(exitCodeOf(signal)));
  await inSandbox(prepared, async (sandbox) => {
    await runParents(sandbox, prepared);
    const { report } = await sandbox.run('fresh');
    if (report.log) say(report.log.trimEnd());
    const took = prettyMs(report.computeMs);
    if (report.outcome === 'error') {
      say(describe(report.error));
      throw new Refusal(`Task ${index} failed after ${took}.`);
    }
    await writeData(`${report.output}\n`);
    say(`Task ${index} took ${took}.`);
    await showFiles(sandbox, report, flags);
    if (flags.once) return;
    // A local run has no way to be given parents.
    const isLocal = flags.local && prepared.before.length === 0;
    const texts = isLocal ? await textsOf(report, sandbox.read) : {};
    say('Checking that it gives the same result again; --once skips this.');
    const [ignore, runtime] = [prepared.settings.ignore ?? [], runtimeOfBuilt(bag.files)];
    const rules = { tolerance, ignore, runtime, comparator, describe };
    for await (const line of checkRuns(sandbox, report, rules)) say(line);
    if (isLocal)
      for await (const line of checkLocally(prepared, { output: report.output, texts }, rules))
        say(line);
  });
}
