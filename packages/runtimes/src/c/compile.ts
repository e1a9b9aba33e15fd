// `tabgrid build`, and the compiling of a source that is given as an app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import type { Program } from '../runtime.ts';
import { LINKED_LIST, moduleIn } from './driver/program-file.ts';
import { readyToolchain } from './toolchain/install.ts';
import { buildEnvironment } from './toolchain/stand-ins.ts';

const STDERR = 2;

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'tabgrid-build-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** All that it prints goes to stderr, since the command's own stdout may be results. Returns whether it succeeded. */
async function runWithCompilers(
  [program = '', ...args]: readonly string[],
  more: NodeJS.ProcessEnv = {},
): Promise<boolean> {
  const toolchain = await readyToolchain((text) => process.stderr.write(`${text}\n`));
  const env = { ...buildEnvironment(toolchain), ...more };
  const [status] = await once(
    spawn(program, args, { env, stdio: ['inherit', STDERR, STDERR] }),
    'close',
  ).catch(() => {
    throw new Refusal(`${program} cannot be run. Is it installed, and its name right?`);
  });
  return status === 0;
}

/** `args` are sources, and any flags that a compiler takes. */
function moduleOf(args: readonly string[]): Promise<Buffer> {
  return inFolder(async (folder) => {
    const linked = join(folder, 'app.wasm');
    if (await runWithCompilers(['cc', '-fopenmp', ...args, '-lz', '-o', linked]))
      return readFile(linked);
    throw new Refusal("The program did not compile. The compiler's messages are above.");
  });
}

export async function compile(args: readonly string[], output: string): Promise<void> {
  await writeFile(output, await moduleOf(args)).catch(({ message }: Error) => {
    throw new Refusal(`Cannot write ${output}: ${message}.`);
  });
}

export async function compiledProgram(path: string): Promise<Program> {
  const module = await moduleOf([path.startsWith('-') ? `./${path}` : path]);
  return {
    app: { name: `${basename(path, extname(path))}.wasm`, read: async () => module },
    modules: [],
  };
}

/** Runs a project's own build. Each program that it links and keeps is written as NAME.wasm too. Returns those paths. */
export function buildProject(command: readonly string[]): Promise<string[]> {
  return inFolder(async (folder) => {
    const list = join(folder, 'linked');
    await writeFile(list, '');
    if (!(await runWithCompilers(command, { [LINKED_LIST]: list }))) {
      throw new Refusal(
        `${command[0]} failed. Its messages are above. Objects from a native build must be cleaned away first.`,
      );
    }
    const linked = new Set((await readFile(list, 'utf8')).split('\n'));
    const kept = [...linked].filter((path) => existsSync(path) && !path.includes('/CMakeFiles/'));
    const write = async (path: string): Promise<string> => {
      if (path.endsWith('.wasm')) return path;
      await writeFile(`${path}.wasm`, moduleIn(await readFile(path)));
      return `${path}.wasm`;
    };
    return Promise.all(kept.map(write));
  });
}

export { isCSource } from './sources.ts';
