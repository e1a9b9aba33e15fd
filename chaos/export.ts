import { Command } from '../e2e/testing/command.ts';
import { type RunState, rightOutput } from './run-state.ts';
import type { Servers } from './servers.ts';

/** Reads the results as a scientist would, on a machine whose clock is right. */
export async function checkExport(run: RunState, { live }: Servers, total: number): Promise<void> {
  const env = { TABGRID_SERVER: live.url, TABGRID_TOKEN: live.token };
  const command = new Command(['results', '1', '--wait', '--format', 'jsonl'], { env });
  const { code, stdout, stderr } = await command.finished;
  const rows = stdout.split('\n').filter(Boolean);
  const right = rows.filter((row, n) => JSON.parse(row).output === rightOutput(n)).length;
  if (code !== 0 || rows.length !== total || right !== total) {
    run.problems.push(
      `The export has ${rows.length} rows of ${total}, ${right} of them right, and exited with ${code}: ${stderr}`,
    );
  }
}
