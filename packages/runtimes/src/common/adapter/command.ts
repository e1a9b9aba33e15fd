// What a WASI command and a plain script have in common: their streams, and how they end.
import { type HostedTask, overLimit, type TaskTexts } from '@tabgrid/core';
import { argumentsOf } from './given.ts';
import { returnLeftFiles } from './left-files.ts';
import { readStdout } from './stdout.ts';

/** What the server fixed when the bag was submitted. */
export interface CommandSettings {
  /** Each argument in pieces: text at even places, and a column's name at odd ones. */
  args: string[][];
  /** Each variable as NAME=VALUE, in the same pieces. */
  env?: string[][];
  /** The name of the data file that is on stdin, in the same pieces. */
  stdin?: string[];
  /** The name of the result file that stdout becomes. */
  stdout?: string;
  /** The exit statuses that are no failure, where the scientist named them. */
  okExit?: number[];
  outputBytes: number;
  resultBytes: number;
}

type Files = readonly [name: string, bytes: Uint8Array][];

const KEPT_STDOUT_BYTES = 12_000;
const TAIL_LINES = 3;

/** The name of the data file that is on stdin. Without one, stdin has the row. */
export function stdinFile(
  { stdin }: CommandSettings,
  { input }: TaskTexts,
  names: readonly string[],
): string | undefined {
  if (!stdin) return undefined;
  const [name = ''] = argumentsOf([stdin], input);
  if (names.includes(name)) return name;
  throw new Error(
    `--stdin names ${JSON.stringify(name)}, which is not among the task's files. Give it with --file or --file-column.`,
  );
}

export function checkStdout(
  { stdout, outputBytes, resultBytes }: CommandSettings,
  sizeBytes: number,
): void {
  const what = 'What the program printed';
  if (stdout !== undefined && sizeBytes > resultBytes)
    throw new Error(`${overLimit(what, 'resultBytes', resultBytes)}.`);
  if (stdout !== undefined || sizeBytes <= outputBytes) return;
  throw new Error(
    `${overLimit(what, 'outputBytes', outputBytes)}. Give --stdout NAME to return it as a file.`,
  );
}

export function isGoodExit({ okExit = [0] }: CommandSettings, status: number): boolean {
  return okExit.includes(status);
}

export function lastLinesOf(stderr: string): string {
  return stderr.trim().split('\n').slice(-TAIL_LINES).join('\n');
}

export function describeExit(status: number, stderr: string): string {
  const hint = status > 2 ? `If that is no failure, give --ok-exit 0,${status}.` : '';
  return `The program exited with status ${status}.\n${lastLinesOf(stderr) || hint}`.trimEnd();
}

/** The end of what the program printed follows its stack, or stands for one. */
export function failure(message: string, stdout: Uint8Array, stack = message): Error {
  const text = new TextDecoder().decode(stdout.subarray(-KEPT_STDOUT_BYTES));
  const heading = stdout.length > KEPT_STDOUT_BYTES ? 'The end of its stdout' : 'Its stdout';
  return Object.assign(new Error(message), {
    traceback: text ? `${stack}\n${heading}:\n${text}` : stack,
  });
}

/** A file in out/ goes by its name inside that folder, unless another file has that name. */
function outOfOut(written: Files): Files {
  const paths = new Set(written.map(([path]) => path));
  return written.map(([path, bytes]) => {
    const name = path.replace(/^out\//, '');
    return [paths.has(name) ? path : name, bytes];
  });
}

/** Returns the result files of a command that has ended well, and gives its output as JSON text. */
export async function outputOfCommand(
  { okExit, stdout: name }: CommandSettings,
  task: Pick<HostedTask, 'saveFile'>,
  { status, printed, written }: { status: number; printed: Uint8Array; written: Files },
): Promise<string> {
  const left = outOfOut(written);
  if (left.some(([each]) => each === name))
    throw new Error(`The program wrote ${name}, and --stdout has that name too.`);
  await returnLeftFiles(task, left);
  if (name !== undefined) {
    await task.saveFile(name, printed);
    return `{"status":${status}}`;
  }
  return okExit ? `{"status":${status},"stdout":${readStdout(printed)}}` : readStdout(printed);
}
