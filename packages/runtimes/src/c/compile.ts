// `tabgrid build`, and the compiling of a source that is given as an app.
import { execFile, spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { isSafeFileName, Refusal } from '@tabgrid/core';
import { gatherFrom } from '../common/build/sources.ts';
import type { Program } from '../runtime.ts';
import { LINKED_LIST, moduleIn } from './driver/program-file.ts';
import { isCSource } from './sources.ts';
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

function programOf(sourceName: string, module: Uint8Array): Program {
  const name = `${basename(sourceName, extname(sourceName))}.wasm`;
  return { app: { name, read: async () => module }, modules: [] };
}

function headersIn(from: string, bytes: Uint8Array): string[] {
  const found = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/^\s*#\s*include\s*"([^"/][^"\n]*)"/gm);
  return [...found].map(([, name = '']) => posix.join(posix.dirname(from), name));
}

export async function compiledProgram(path: string): Promise<Program> {
  const module = await moduleOf([path.startsWith('-') ? `./${path}` : path]);
  const { app, modules } = await gatherFrom(path, headersIn);
  return { ...programOf(path, module), source: [app, ...modules] };
}

const COMPILE_MS = 300_000;
const MESSAGE_CHARS = 4_000;
/** A form checks, tries and then submits one program. */
let lastUpload: { key: string; module: Promise<Buffer> } | undefined;

function compileFiles(files: readonly { name: string; bytes: Uint8Array }[]): Promise<Buffer> {
  return inFolder(async (folder) => {
    for (const { name, bytes } of files) {
      if (!isSafeFileName(name)) throw new Refusal(`${name} lies outside the program's folder.`);
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), bytes);
    }
    const sources = files.filter(({ name }) => isCSource(name)).map(({ name }) => `./${name}`);
    const options = {
      cwd: folder,
      env: buildEnvironment(await readyToolchain(() => {})),
      timeout: COMPILE_MS,
    };
    const linked = `${randomUUID()}.wasm`;
    await promisify(execFile)('cc', ['-fopenmp', ...sources, '-lz', '-o', linked], options).catch(
      ({ stderr = '' }) => {
        const said = stderr.replaceAll(/^\.\//gm, '').slice(0, MESSAGE_CHARS);
        throw new Refusal(`The program did not compile.\n${said}`.trim());
      },
    );
    return readFile(join(folder, linked));
  });
}

/** For the server: compiles an app together with the sources and headers that were uploaded with it. */
export async function compiledUpload({ app, modules }: Program): Promise<Program> {
  const files = await Promise.all(
    [app, ...modules].map(async ({ name, read }) => ({ name, bytes: await read() })),
  );
  const key = files
    .map(({ name, bytes }) => `${createHash('sha256').update(bytes).digest('hex')} ${name}`)
    .join('\n');
  if (lastUpload?.key !== key) lastUpload = { key, module: compileFiles(files) };
  const module = await lastUpload.module.catch((error) => {
    lastUpload = undefined;
    throw error;
  });
  return programOf(app.name, module);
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

export { isCSource };
