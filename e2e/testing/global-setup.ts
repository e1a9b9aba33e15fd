import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../apps/server/src/testing/postgres-cluster.ts';
import { ensureBrowser } from './browser.ts';
import { Server } from './server.ts';

/** Creating a database takes seconds and copying one does not, so every server clones this one. */
export default async function setUp() {
  ensureBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-template-'));
  const [server, postgres] = await Promise.all([
    new Server(folder).start(),
    startPostgres({ fsync: false }),
  ]);
  await server.stop();
  process.env.TABGRID_TEST_TEMPLATE = server.dataDir;
  if (postgres) process.env.TABGRID_TEST_POSTGRES = postgres.url;
  return () => {
    postgres?.remove();
    rmSync(folder, { recursive: true, force: true });
  };
}
