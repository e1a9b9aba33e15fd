import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const RECORDED = 'The request was recorded.';

/** A server that takes uploads. It records any other request's JSON, and refuses that request. */
export async function recorder() {
  const bodies = [];
  const server = createServer(async (request, reply) => {
    const bytes = await buffer(request);
    const hash = createHash('sha256').update(bytes).digest('hex');
    const answer = {
      '/api/v1/files': { hash, sizeBytes: bytes.length },
      '/api/v1/files/missing': { missing: [] },
    }[request.url];
    if (answer) return reply.end(JSON.stringify(answer));
    bodies.push(JSON.parse(bytes));
    reply.writeHead(409).end(JSON.stringify({ error: { code: 'conflict', message: RECORDED } }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { bodies, server: `http://127.0.0.1:${server.address().port}`, token: 'any' };
}

/** Runs the rest of the test in a new folder that holds `files`. */
export function workIn(files) {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'tabgrid-'))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  for (const [name, content] of Object.entries(files)) writeFileSync(name, content);
}
