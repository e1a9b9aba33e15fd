import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSql } from '../../apps/server/src/testing/postgres-cluster.ts';
import { Server } from '../../e2e/testing/server.ts';
import { PROGRAM } from './options.ts';

export const ECHO = 'export default (input) => input';

type Settings = Parameters<Server['submit']>[2];

/** Scripted hosts run no app, so no referee could agree with them. They start as a crowd that is tied. */
const TIE_EVERY_OWNER = `
  create or replace function tie() returns trigger language plpgsql as
    'begin new.tied := true; return new; end';
  create or replace trigger tie before insert on owners for each row execute function tie();`;

/** Real `tabgrid serve` processes on one database. They believe the addresses that a `Wire` claims. */
export async function startProcesses(databaseUrl: string, count = 1) {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const servers = Array.from({ length: count }, (_, at) => {
    const env = { DATABASE_URL: `${databaseUrl}?application_name=process-${at}` };
    return new Server(folder, ['--trust-proxy'], { env, program: PROGRAM });
  });
  for (const server of servers) await server.start();
  await runSql(databaseUrl, TIE_EVERY_OWNER);
  const server = servers[0] as Server;
  return {
    server,
    urls: servers.map(({ url }) => url),
    pids: servers.map(({ process }) => process.child.pid as number),
    /** Submits a bag whose tasks return their input, and returns its id. */
    submit: (tasks: number, settings: Settings = {}, app = ECHO): Promise<number> =>
      server.submit(app, [], { inputs: { grid: [`n=1..${tasks}`] }, ...settings }),
    async close(): Promise<void> {
      await Promise.all(servers.map((each) => each.stop()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Processes = Awaited<ReturnType<typeof startProcesses>>;
