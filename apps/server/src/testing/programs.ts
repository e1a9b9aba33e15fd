// Servers from the system's packages, which tests run on loopback.
import { execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import which from 'which';

/** Its path, or nothing where it is not installed. CI must have it. */
export function findProgram(name: string) {
  const path = which.sync(name, {
    path: `${process.env.PATH}${delimiter}/usr/sbin`,
    nothrow: true,
  });
  if (!path && process.env.CI) throw new Error(`${name} is not installed.`);
  return path ?? undefined;
}

/** A program that drops root's rights can still read it. */
export function newProgramFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-program-'));
  chmodSync(folder, 0o755);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves once the program listens on `port`. It is stopped when the test ends. */
export async function startProgram(
  [file, ...args]: [string, ...string[]],
  port: number,
  options: SpawnOptions = {},
) {
  const child = spawn(file, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  const listens = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  };
  await Promise.race([
    vi.waitFor(listens, { timeout: 30_000, interval: 50 }),
    closed.then(() => Promise.reject(new Error(`${file} ended: ${log}`))),
  ]);
}

/** A self-signed certificate for 127.0.0.1. */
export function makeCertificate(folder: string) {
  const [certificate, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1'.split(' ');
  const rest = ['-addext', 'subjectAltName=IP:127.0.0.1', '-out', certificate, '-keyout', key];
  execFileSync('openssl', [...request, ...rest], { stdio: 'pipe' });
  return { certificate, key };
}
