import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '../../e2e/testing/server.ts';

export const NO_POSTGRES = 'Skipped. Postgres is not installed.';

/** A real `tabgrid serve` on a database of its own. */
export async function startRig(databaseUrl: string, flags: string[] = [], program?: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = await new Server(folder, flags, {
    env: { DATABASE_URL: databaseUrl },
    program,
  }).start();
  return {
    server,
    pid: server.process.child.pid as number,
    /** A bag whose tasks return their input. Returns its id. */
    submit: (tasks: number): Promise<number> =>
      server.submit('export default (input) => input', [], { inputs: { grid: [`n=1..${tasks}`] } }),
    async close(): Promise<void> {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
