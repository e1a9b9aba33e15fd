// Runs the configurations in docs/operator/deployment.md. Only their addresses and certificates are replaced.

import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, fetch as fetchWith } from 'undici';
import { expect, inject, onTestFinished, test } from 'vitest';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { newCluster } from '../../main/processes/testing/cluster.ts';
import { hosts } from '../../store/schema/schema.ts';
import { freePort } from '../../testing/postgres-cluster.ts';
import {
  findProgram,
  makeCertificate,
  newProgramFolder,
  startProgram,
} from '../../testing/programs.ts';
import { numbered, TOKEN, World } from '../../testing/world.ts';

const manual = readFileSync(
  new URL('../../../../../docs/operator/deployment.md', import.meta.url),
  'utf8',
);

function documented(language: string, replacements: Record<string, string>) {
  let config = manual.split(`\`\`\`${language}\n`)[1]?.split('```')[0] ?? '';
  for (const [theirs, ours] of Object.entries(replacements)) {
    expect(config).toContain(theirs);
    config = config.replace(theirs, ours);
  }
  return config;
}

interface Site {
  program: string;
  folder: string;
  port: number;
  upstream: string;
  certificate: string;
  key: string;
}

function startNginx({ program, folder, port, upstream, certificate, key }: Site) {
  const site = documented('nginx', {
    '127.0.0.1:8080': upstream,
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/letsencrypt/live/grid.example.org/fullchain.pem': certificate,
    '/etc/letsencrypt/live/grid.example.org/privkey.pem': key,
  });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${name};`)
    .join('');
  const config = `daemon off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  return startProgram([program, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
}

function startCaddy({ program, folder, port, upstream, certificate, key }: Site) {
  const site = documented('caddyfile', {
    '127.0.0.1:8080': upstream,
    'grid.example.org {': `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`,
  });
  // With these, Caddy opens no other port and asks nobody for a certificate.
  writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\n}\n${site}`);
  const env = { HOME: folder };
  return startProgram([program, 'run', '--config', 'Caddyfile'], port, { cwd: folder, env });
}

const PROXIES = [
  // `idleSeconds` is how long it keeps an idle connection to the server, by default.
  { name: 'nginx', start: startNginx, idleSeconds: 60 },
  { name: 'caddy', start: startCaddy, idleSeconds: 120 },
];

for (const { name, start, idleSeconds } of PROXIES) {
  const program = findProgram(name) as string;

  const needs = skipUnless(program && inject('postgresUrl'), `This needs ${name} and Postgres.`);
  test(`a grid works behind ${name}`, needs, async () => {
    const cluster = await newCluster();
    const server = await cluster.start({ proxies: 1 });
    const health = await server.request('/healthz');
    const keptSeconds = /timeout=(\d+)/.exec(health.headers.get('keep-alive') ?? '')?.[1];
    expect(Number(keptSeconds)).toBeGreaterThan(idleSeconds);

    const [folder, port] = [newProgramFolder(), await freePort()];
    const tls = makeCertificate(folder);
    await start({ program, folder, port, upstream: new URL(health.url).host, ...tls });
    const origin = `https://127.0.0.1:${port}`;
    const dispatcher = new Agent({ connect: { ca: readFileSync(tls.certificate) } });
    onTestFinished(() => dispatcher.destroy());
    const request = (path: string, init: object) =>
      fetchWith(origin + path, { ...init, dispatcher });
    const world: World = Object.assign(new World(), { app: { request } as never });

    // A held sync is woken by a bag whose data is larger than a stock nginx admits.
    const host = await world.host({ headers: { 'x-forwarded-for': '203.0.113.7' } });
    await host.sync();
    const waiting = host.sync([], true);
    const data = randomBytes(5_000_000).toString('hex');
    const file = await world.upload('data', data);
    const bagId = await world.submit(numbered(3), { files: [file] });
    for (await waiting, await host.sync(); host.held.length > 0; ) await host.finish();
    expect((await world.results(bagId)).map((row) => row.output)).toEqual([0, 2, 4]);
    const download = await (await world.request(`/bags/${bagId}/files/${file.hash}`)).text();
    expect(createHash('sha256').update(download).digest('hex')).toBe(file.hash);

    // The address that the visitor claimed is not believed.
    const networks = await cluster.direct.backend.db.select({ network: hosts.network }).from(hosts);
    expect(networks).toEqual([{ network: '7f0000' }]);

    // A signed-in page passes the check of its origin, and its cookie stays off plain http.
    const headers = { origin };
    const session = await world.request('/session', {
      json: { token: TOKEN },
      token: null,
      headers,
    });
    const setCookie = session.headers.get('set-cookie') ?? '';
    expect(setCookie).toMatch(/; Secure/);
    const asPage = { token: null, headers: { origin, cookie: setCookie.split(';')[0] as string } };
    const json = {
      app: await world.upload('app.js', 'export default () => 0'),
      inputs: { rows: [{}] },
    };
    const { id } = await world.call('/bags', { ...asPage, json });
    const paused = await world.call(`/bags/${id}/pause`, { ...asPage, method: 'POST' });
    expect(paused.state).toBe('paused');
  });
}
