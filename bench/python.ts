// What a Python task costs, and whether one worker's memory grows with the tasks that it has run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { prepareTrial } from '../apps/cli/src/trial/prepare.ts';
import { inSandbox, type TrialSandbox } from '../apps/cli/src/trial/sandbox.ts';

const MARKS = [1, 500, 1000, 2000, 3000];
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

async function residentMib({ browser }: TrialSandbox): Promise<number> {
  const session = await browser.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kib = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return sum(kib.split('\n'), Number) / 1024;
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
      (await residentMib(sandbox)).toFixed(0),
    ]);
  }
  return rows;
}

export default async function (): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const rows = [['app', 'tasks', 'median ms', "Python's heap (MiB)", 'renderers resident (MiB)']];
  try {
    for (const [name, source] of Object.entries(APPS)) {
      writeFileSync(join(folder, name), source);
      const prepared = await prepareTrial(join(folder, name), { grid: ['n=1'], index: 0 });
      rows.push(...(await inSandbox(prepared, (sandbox) => measure(name, sandbox))));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return markdownTable(rows);
}
