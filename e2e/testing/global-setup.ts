import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from './browser.ts';
import { Server } from './server.ts';

/** Creating a database takes seconds and copying one does not, so every server clones this one. */
export default async function setUp() {
  ensureBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-template-'));
  const server = await new Server(folder).start();
  await server.stop();
  process.env.TABGRID_TEST_TEMPLATE = server.dataDir;
  return () => rmSync(folder, { recursive: true, force: true });
}
