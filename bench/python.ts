// What a Python task costs, and whether one worker's memory grows with the tasks that it has run.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { prepareTrial } from '../apps/cli/src/trial/prepare.ts';
import { inSandbox, type TrialSandbox } from '../apps/cli/src/trial/sandbox.ts';
import { isWanted } from './browser/rig.ts';

const MARKS = [1, 1000, 2000, 3000, 6000].filter(
  (mark) => mark <= Number(process.env.TASKS ?? 6000),
);
const MAPPING = /^[\da-f]+-[\da-f]+ (\S+) \S+ \S+ \d+ *(\/.*)?.*\n(?:.*\n){3}Rss: +(\d+)/gm;
const MIB = 1024 * 1024;

/** Each task allocates, logs, saves a checkpoint and returns a file. */
const APPS = {
  'app.py': `import pyodide_js
print("started")
def run(input, task):
    rows = [{"n": n, "text": str(n) * 20} for n in range(1000)]
    task.checkpoint(rows)
    task.save_file("a.bin", bytes(10_000))
    print(len(rows))
    return {"heapBytes": pyodide_js._module.HEAP8.length}`,
  'app.js': `export const setup = () => console.log('started');
export default async function run(input, task) {
  const rows = Array.from({ length: 1000 }, (_, n) => ({ n, text: String(n).repeat(20) }));
  await task.checkpoint(rows);
  await task.saveFile('a.bin', new Uint8Array(10_000));
  console.log(rows.length);
  return {};
}`,
};

/** The renderers' resident MiB: in all, and of that in mapped files and in compiled code. Linux only. */
async function residentMib({ browser }: TrialSandbox): Promise<string[]> {
  const session = await browser.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const mappings = processInfo
    .filter(({ type }) => type === 'renderer')
    .flatMap(({ id }) => [...readFileSync(`/proc/${id}/smaps`, 'utf8').matchAll(MAPPING)])
    .map(([, rights = '', path, kib]) => ({
      isCode: rights.includes('x'),
      isFile: Boolean(path),
      mib: Number(kib) / 1024,
    }));
  const parts = [
    mappings,
    mappings.filter(({ isFile }) => isFile),
    mappings.filter(({ isFile, isCode }) => isCode && !isFile),
  ];
  return parts.map((some) => sum(some, ({ mib }) => mib).toFixed(0));
}

async function measure(name: string, sandbox: TrialSandbox): Promise<string[][]> {
  const rows: string[][] = [];
  let served = 0;
  for (const mark of MARKS) {
    const timesMs: number[] = [];
    let heapBytes: number | undefined;
    while (served < mark) {
      const { report } = await sandbox.run('used');
      if (report.outcome === 'error') throw new Error(report.error.message);
      if (++served > 1 && report.log?.includes('started')) {
        throw new Error(`The worker was replaced at task ${served}.`);
      }
      ({ heapBytes } = JSON.parse(report.output));
      timesMs.push(report.computeMs);
    }
    rows.push([
      name,
      String(mark),
      (median(timesMs) as number).toFixed(1),
      heapBytes ? (heapBytes / MIB).toFixed(1) : '',
      ...(await residentMib(sandbox)),
    ]);
  }
  return rows;
}

export default async function (): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const rows = [
    [
      'app',
      'tasks',
      'median ms',
      "Python's heap (MiB)",
      'renderers (MiB)',
      'mapped files',
      'compiled code',
    ],
  ];
  try {
    for (const [name, source] of Object.entries(APPS).filter(([name]) => isWanted(name))) {
      writeFileSync(join(folder, name), source);
      const prepared = await prepareTrial(join(folder, name), { grid: ['n=1'], index: 0 });
      rows.push(...(await inSandbox(prepared, (sandbox) => measure(name, sandbox))));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return markdownTable(rows);
}
