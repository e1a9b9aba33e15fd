// C programs, natively and in the grid with checkpoints and guards. Every output must be the same.
// TABGRID_BENCH_PROGRAMS may name a JSON file that lists real programs, in place of our own kernels.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { mean, median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { launchOptions } from '../e2e/testing/browser.ts';
import { Command } from '../e2e/testing/command.ts';
import { startComputing } from '../e2e/testing/fixtures.ts';
import { Server } from '../e2e/testing/server.ts';
import { buildNative } from '../packages/runtimes/src/wasi/testing/clang.ts';

const KERNELS = join(import.meta.dirname, 'wasi');
const RUNS = 3;
const TARGET = 1.5;

interface Program {
  name: string;
  /** The paths of its two builds, and of its data files. Those lie in one folder, where it is run. */
  native: string;
  module: string;
  files?: string[];
  args?: string[];
  /** Matches the lines of stdout that tell of the machine, such as timings. */
  varying?: string;
}

async function kernel(file: string, folder: string): Promise<Program> {
  const [source, name] = [join(KERNELS, file), basename(file, '.c')];
  const module = join(folder, `${name}.wasm`);
  const { code, stderr } = await new Command(['build', source, '-o', module], { cwd: folder })
    .finished;
  if (code !== 0) throw new Error(stderr);
  return { name, module, native: buildNative(source, mkdtempSync(join(folder, name))) };
}

/** The median seconds natively and in the grid, and those that the submit took. */
async function time(server: Server, program: Program): Promise<number[]> {
  const { name, native, module, files = [], args = [], varying = '(?!)' } = program;
  const settled = (text: string): string =>
    text
      .split('\n')
      .filter((line) => !new RegExp(varying).test(line))
      .join('\n');
  let expected = '';
  const natively = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    const cwd = files[0] && join(files[0], '..');
    expected = settled(
      spawnSync(native, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout,
    );
    return (performance.now() - startMs) / 1000;
  });
  const startMs = performance.now();
  const bag = await server.submit(
    readFileSync(module),
    Array.from({ length: RUNS }, (_, run) => ({ run })),
    {
      appName: 'app.wasm',
      args: args.join(' '),
      files: Object.fromEntries(files.map((path) => [basename(path), readFileSync(path)])),
      okExit: '0,10,20',
      stdout: 'stdout.txt',
    },
  );
  const submitSeconds = (performance.now() - startMs) / 1000;
  const inGrid: number[] = [];
  for (const { index, files: made, error } of await server.finished(bag)) {
    const hash = made?.find((file) => file.name === 'stdout.txt')?.hash;
    const printed = hash && (await (await server.request(`/bags/${bag}/files/${hash}`)).text());
    if (error || settled(printed ?? '') !== expected)
      throw new Error(`${name} gave ${JSON.stringify(error ?? printed?.slice(-2000))}`);
    inGrid.push(
      ...(await server.story(bag, index)).attempts.map(({ computeMs }) => computeMs / 1000),
    );
  }
  return [median(natively) ?? 0, median(inGrid) ?? 0, submitSeconds];
}

function report(times: Map<string, number[]>): string {
  const rows = [...times].map(([name, [native = 0, grid = 0, submit = 0]]) => ({
    name,
    figures: [native, grid, grid / native, submit],
  }));
  const ratio = Math.exp(mean(rows, ({ figures }) => Math.log(figures[2] ?? 0)) ?? 0);
  const table = markdownTable([
    ['program', 'native, s', 'grid, s', 'grid ÷ native', 'submit, s'],
    ...rows.map(({ name, figures }) => [name, ...figures.map((each) => each.toFixed(2))]),
    ['geometric mean', '', '', ratio.toFixed(2), ''],
  ]);
  return `${table}\n\n${ratio <= TARGET ? 'Within' : 'NOT within'} ${TARGET} times native`;
}

export default async function compareWithNative(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const listed = process.env.TABGRID_BENCH_PROGRAMS;
  const programs: Program[] = listed ? JSON.parse(readFileSync(listed, 'utf8')) : [];
  for (const file of listed ? [] : readdirSync(KERNELS)) programs.push(await kernel(file, folder));
  const server = await new Server(folder).start();
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch(launchOptions());
    const page = await browser.newPage();
    await page.goto(server.url);
    await startComputing(page);
    const times = new Map<string, number[]>();
    for (const program of programs) times.set(program.name, await time(server, program));
    return `Chromium ${browser.version()}, medians of ${RUNS}\n\n${report(times)}`;
  } finally {
    await browser?.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
