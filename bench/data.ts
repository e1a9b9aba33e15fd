// One large file, read by 100 tasks on real browsers: how often it is sent, and the server's memory.
// With TABGRID_FILES set, the server keeps its files in that bucket. Needs Linux, for /proc.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server as HttpServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { Command } from '../e2e/testing/command.ts';
import { Server } from '../e2e/testing/server.ts';

const MB = 1_000_000;
const SIZES_MB = [2, 200, 600];
const TASKS = 100;
const HOSTS = 2;
const PATIENCE_MS = 300_000;

const APP = `export default async function run({ n, step }, task) {
  return (await task.file('data.bin', { start: n * step, end: (n + 1) * step }))[0];
}`;

/** Stands between the hosts and the server, and notes each request's path under its host's token. */
function countingProxy(url: string, seen: Map<string, string[]>): HttpServer {
  return createServer((incoming, reply) => {
    const { method, headers, url: path = '' } = incoming;
    const { authorization: host } = headers;
    if (host) seen.set(host, [...(seen.get(host) ?? []), path]);
    const onward = request(url + path, { method, headers }, (answer) => {
      pipeline(answer, reply.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    onward.on('error', () => reply.destroy());
    incoming.pipe(onward);
  }).listen(0, '127.0.0.1');
}

/** Returns the file's hash, and the first byte of each task's part. */
function writeData(path: string, partBytes: number): { hash: string; firsts: number[] } {
  const digest = createHash('sha256');
  writeFileSync(path, '');
  const firsts = Array.from({ length: TASKS }, () => {
    const part = randomBytes(partBytes);
    digest.update(part);
    appendFileSync(path, part);
    return part.readUInt8();
  });
  return { hash: digest.digest('hex'), firsts };
}

function residentMb({ process: { child } }: Server): number {
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  return Math.round((1024 * Number(/VmRSS:\s*(\d+)/.exec(status)?.[1])) / MB);
}

export default async function shareOneFile(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = new Server(folder);
  const commands: Command[] = [];
  const start = (args: string[], state: string): Command => {
    const env = { TABGRID_STATE_DIR: join(folder, state) };
    commands.push(new Command(args, { cwd: folder, env }));
    return commands.at(-1) as Command;
  };
  const seen = new Map<string, string[]>();

  async function measure(sizeMb: number): Promise<string> {
    const step = (sizeMb * MB) / TASKS;
    const { hash, firsts } = writeData(join(folder, 'data.bin'), step);
    const memory = [residentMb(server)];
    const sampling = setInterval(() => memory.push(residentMb(server)), 20);
    // A quorum of all makes every host run every task.
    const flags = `--grid n=0..${TASKS - 1} --grid step=${step} --verify quorum:${HOSTS}`;
    const run = start(`run app.js --file data.bin --format jsonl ${flags}`.split(' '), 'state');
    const impatience = setTimeout(() => run.stop(), PATIENCE_MS);
    const { stdout, stderr } = await run.finished;
    clearTimeout(impatience);
    clearInterval(sampling);
    const outputs = stdout.match(/.+/g)?.map((line) => JSON.parse(line).output);
    if (String(outputs) !== String(firsts)) throw new Error(`The results are wrong.\n${stderr}`);
    const downloads = [...seen.values()].map(
      (paths) => paths.filter((path) => path.endsWith(hash)).length,
    );
    return `| ${sizeMb} MB | ${downloads.join(', ')} | ${memory[0]} MB | ${Math.max(...memory)} MB |`;
  }

  let proxy: HttpServer | undefined;
  try {
    writeFileSync(join(folder, 'app.js'), APP);
    proxy = countingProxy((await server.start()).url, seen);
    await once(proxy, 'listening');
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    for (let i = 0; i < HOSTS; i++) start(['host', url, '--cores', '2'], `host-${i}`);
    // The first run takes the browsers' start and the server's warming up.
    await measure(1);
    const rows = [];
    for (const sizeMb of SIZES_MB) {
      rows.push(await measure(sizeMb));
      console.error(rows.at(-1));
    }
    return [
      '| file | downloads by each host | server before | server at its peak |',
      '|-:|-:|-:|-:|',
      ...rows,
    ].join('\n');
  } finally {
    await Promise.all(commands.map((command) => command.stop()));
    proxy?.close().closeAllConnections();
    await server.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
