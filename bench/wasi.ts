// C kernels run three ways: native, in the grid as they are, and in the grid with checkpoints.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { mean, median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { launchOptions } from '../e2e/testing/browser.ts';
import { startComputing } from '../e2e/testing/fixtures.ts';
import { Server } from '../e2e/testing/server.ts';
import {
  buildNative,
  buildWasm,
  hasClang,
  NO_CLANG,
} from '../packages/runtimes/src/wasi/testing/clang.ts';

const KERNELS = join(import.meta.dirname, 'wasi');
const RUNS = 3;
const TARGETS = { plain: 1.5, checkpointable: 1.3 };

/** Seconds, in the order of the runs. */
type Times = Record<'native' | 'plain' | 'checkpointable', number[]>;

function timeNative(source: string, folder: string): { seconds: number[]; stdout: string } {
  const program = buildNative(source, folder);
  let stdout = '';
  const seconds = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    stdout = execFileSync(program, { encoding: 'utf8' });
    return (performance.now() - startMs) / 1000;
  });
  return { seconds, stdout };
}

async function timeKernel(server: Server, source: string, folder: string): Promise<Times> {
  const native = timeNative(source, folder);
  const module = buildWasm(source, '-msimd128', '-mbulk-memory');
  async function inGrid(checkpoints: boolean): Promise<number[]> {
    const rows = Array.from({ length: RUNS }, (_, run) => ({ run }));
    const bag = await server.submit(module, rows, { appName: 'app.wasm', checkpoints });
    const attempts = [];
    for (const { index, output, error } of await server.finished(bag)) {
      if (output !== native.stdout) throw new Error(`${source} gave ${output ?? error}`);
      attempts.push(...(await server.story(bag, index)).attempts);
    }
    attempts.sort((a, b) => Date.parse(a.endedAt ?? '') - Date.parse(b.endedAt ?? ''));
    return attempts.map(({ computeMs }) => computeMs / 1000);
  }
  return { native: native.seconds, plain: await inGrid(false), checkpointable: await inGrid(true) };
}

function report(kernels: Map<string, Times>): string {
  const rows = [...kernels].map(([name, times]) => {
    const [native = 0, plain = 0, saved = 0] = Object.values(times).map((runs) => median(runs));
    const firsts = [times.plain, times.checkpointable].map(([first = 0]) => first / native);
    return {
      name,
      seconds: [native, plain, saved],
      ratios: [plain / native, saved / plain, ...firsts],
    };
  });
  const means = [0, 1, 2, 3].map((at) =>
    Math.exp(mean(rows, ({ ratios }) => Math.log(ratios[at] ?? 0)) ?? 0),
  );
  const fixed = (value: number): string => value.toFixed(2);
  const table = markdownTable([
    [
      ...['kernel', 'native, s', 'plain, s', 'checkpointable, s'],
      ...[
        'plain ÷ native',
        'checkpointable ÷ plain',
        'first plain ÷ native',
        'first checkpointable ÷ native',
      ],
    ],
    ...rows.map(({ name, seconds, ratios }) => [name, ...[...seconds, ...ratios].map(fixed)]),
    ['geometric mean', '', '', '', ...means.map(fixed)],
  ]);
  const verdicts = Object.entries(TARGETS).map(
    ([name, most], at) => `${name}: ${(means[at] ?? 0) <= most ? 'within' : 'NOT within'} ${most}`,
  );
  return `${table}\n\n${verdicts.join('; ')}`;
}

export default async function compareWithNative(): Promise<string> {
  if (!hasClang) return `Skipped. ${NO_CLANG}`;
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = await new Server(folder).start();
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch(launchOptions());
    const page = await browser.newPage();
    await page.goto(server.url);
    await startComputing(page);
    const kernels = new Map<string, Times>();
    for (const file of readdirSync(KERNELS)) {
      kernels.set(basename(file, '.c'), await timeKernel(server, join(KERNELS, file), folder));
    }
    return `Chromium ${browser.version()}, medians of ${RUNS}\n\n${report(kernels)}`;
  } finally {
    await browser?.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
