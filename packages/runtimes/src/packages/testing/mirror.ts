import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves `files` by their paths on loopback. What is fetched goes into an empty cache. */
export async function startMirror(files: Record<string, string | Uint8Array>) {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, reply) => {
    asked.push(url);
    reply.writeHead(url in files ? 200 : 404).end(files[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => void server.close().closeAllConnections();
  vi.stubEnv('TABGRID_CACHE_DIR', tempFolder());
  onTestFinished(() => {
    close();
    vi.unstubAllEnvs();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}
