// Runs the row on this machine's own Python or R. Hosts would all agree on an answer that only a
// browser gives, so nothing else can find one.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isAsset, Refusal, readWritten, type SizedFile, writeValue } from '@tabgrid/core';
import { type LocalRun, localRunOf } from '@tabgrid/runtimes/local';
import {
  type Agreement,
  outputDifference,
  type Result,
} from '@tabgrid/server/dispatch/verification/difference.ts';
import type { Prepared } from './prepare.ts';
import { alignedTo } from './rounding.ts';

const PATIENCE_MS = 120_000;
const MOST_BYTES = 16 * 2 ** 20;

/** An output as JSON text, and the result files that are text, by name. */
interface Answer {
  output: string;
  texts: Record<string, string>;
}

/** Tables and plain text are compared. A picture depends on the fonts and libraries that drew it. */
export async function textsOf(
  { files }: Result,
  read: (file: SizedFile) => AsyncIterable<Uint8Array>,
): Promise<Answer['texts']> {
  const texts: Answer['texts'] = {};
  for (const file of files ?? []) {
    if (file.sizeBytes < MOST_BYTES && /\.(csv|tsv|txt|json|jsonl|dat|out)$/i.test(file.name))
      texts[file.name] = String(await buffer(read(file)));
  }
  return texts;
}

async function put(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** Resolves to why it could not run, or to nothing where this machine lacks the language. */
async function answerOf(
  { program, trial, served }: Prepared,
  run: LocalRun,
  names: string[],
): Promise<Answer | string | undefined> {
  const root = await mkdtemp(join(tmpdir(), 'tabgrid-try-'));
  const cwd = join(root, 'app');
  try {
    await mkdir(join(cwd, 'out'), { recursive: true });
    for (const { name, read } of [program.app, ...program.modules])
      await put(join(cwd, name), await read());
    for (const { name, hash } of trial.bag.files) {
      if (!isAsset(name)) await put(join(cwd, name), served.get(hash)?.() ?? '');
    }
    for (const [name, text] of Object.entries(run.glue)) await put(join(root, name), text);
    const stdin =
      run.stdinFile === undefined ? `${trial.input}\n` : await readFile(join(cwd, run.stdinFile));
    const options = {
      cwd,
      env: { ...process.env, ...run.env },
      timeout: PATIENCE_MS,
      maxBuffer: MOST_BYTES,
    };
    const { status, stdout, stderr } = await new Promise<{
      status: unknown;
      stdout: string;
      stderr: string;
    }>((resolve) => {
      const child = execFile(run.program, run.args, options, (error, stdout, stderr) =>
        resolve({
          status: error ? error.code : 0,
          stdout: stdout.replaceAll('\r\n', '\n'),
          stderr,
        }),
      );
      child.stdin?.on('error', () => {}).end(stdin);
    });
    if (status === 'ENOENT') return undefined;
    if (status === null) return `it did not end within ${PATIENCE_MS / 60_000} minutes`;
    const read = (...path: string[]): Promise<string | undefined> =>
      readFile(join(...path), 'utf8').catch(() => undefined);
    const output = await run.outputOf(Number(status), stdout, await read(root, 'output.json'));
    if (output === undefined)
      return (
        stderr
          .replace(/\nExecution halted\s*$/, '')
          .trim()
          .split('\n')
          .at(-1) || `it exited with status ${status}`
      );
    const texts: Answer['texts'] = {};
    for (const name of names)
      texts[name] =
        name === run.stdoutName
          ? stdout
          : ((await read(cwd, name)) ?? (await read(cwd, 'out', name)) ?? '');
    return { output, texts };
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

function differenceOf(a: Answer, b: Answer, rules: Agreement): string | undefined {
  const compare = (first: string, second: string, how: Agreement): string | undefined => {
    const aligned = writeValue(alignedTo(readWritten(second), readWritten(first)));
    return outputDifference({ output: first }, { output: aligned }, how)?.text;
  };
  const ofFiles = Object.keys(a.texts).map((name) => {
    const how = { tolerance: 0, ignore: [], runtime: { ...rules.runtime, outputName: name } };
    return compare(JSON.stringify(a.texts[name]), JSON.stringify(b.texts[name]), how);
  });
  return compare(a.output, b.output, rules) ?? ofFiles.find(Boolean);
}

/** Yields what to tell the scientist. Throws at a difference beyond rounding. */
export async function* checkLocally(
  prepared: Prepared,
  inBrowser: Answer,
  rules: Agreement,
): AsyncGenerator<string> {
  const run = localRunOf(prepared);
  if (!run) return;
  const names = Object.keys(inBrowser.texts);
  const local = await answerOf(prepared, run, names);
  if (local === undefined) return;
  const subject = `this machine's ${run.program}`;
  if (typeof local === 'string')
    return yield `It was not compared with ${subject}, where it failed: ${local}`;
  const difference = differenceOf(inBrowser, local, rules);
  if (!difference) return yield `A run on ${subject} agrees.`;
  const again = await answerOf(prepared, run, names);
  if (typeof again !== 'object' || differenceOf(local, again, rules))
    return yield `It was not compared with ${subject}, where two runs differ from each other.`;
  throw new Refusal(
    `A run in a browser and then one on ${subject} differ by more than rounding: ${difference}\n` +
      'Volunteers would all agree on the first. The cause may be another version of a package, a number of 32 bits, ' +
      'or rounding that the app amplifies. --no-local skips this check.',
  );
}
