// `serve` leaves a record of itself, so that other commands of the same user need no flags. It is
// kept out of the data folder, which people copy, share and commit.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { nameFor, stateFolder } from './state-folder.ts';

const LocalServer = z.object({
  version: z.literal(1),
  dataDir: z.string(),
  url: z.string(),
  /** Other origins at which the same server listens. */
  aliases: z.array(z.string()),
  token: z.string(),
  /** The token that `serve` made up for this folder. It is kept while TABGRID_TOKEN overrides it. */
  madeToken: z.string(),
  /** Null after a clean shutdown. */
  pid: z.int().positive().nullable(),
  startedAtMs: z.number(),
  /** Which boot of the machine it ran in, where the system says. */
  bootId: z.string().optional(),
});
export type LocalServer = z.infer<typeof LocalServer>;

function recordPath(dataDir: string): string {
  return join(stateFolder('servers'), `${nameFor(dataDir)}.json`);
}

function readRecord(path: string): LocalServer | undefined {
  try {
    return LocalServer.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function thisBoot(): string | undefined {
  try {
    return readFileSync('/proc/sys/kernel/random/boot_id', 'utf8');
  } catch {
    return undefined;
  }
}

export function recallServer(dataDir: string): LocalServer | undefined {
  return readRecord(recordPath(dataDir));
}

export function rememberServer(server: LocalServer): void {
  const path = recordPath(server.dataDir);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(path, JSON.stringify(server), { mode: 0o600 });
}

export function isAlive({ pid, startedAtMs, bootId }: LocalServer): boolean {
  // A pid from before the last boot may belong to another program now. The boot's id is preferred
  // to the start time, which misleads once the system's clock has been set.
  const rebooted = bootId ? bootId !== thisBoot() : startedAtMs < Date.now() - uptime() * 1000;
  if (pid === null || rebooted) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** This user's running servers, newest first. */
function liveServers(): LocalServer[] {
  const folder = stateFolder('servers');
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return [];
  }
  return names
    .flatMap((name) => readRecord(join(folder, name)) ?? [])
    .filter(isAlive)
    .sort((a, b) => b.startedAtMs - a.startedAtMs);
}

/** The server whose data is under `folder`, else the newest. */
export function nearestServer(folder: string): LocalServer | undefined {
  const servers = liveServers();
  const isUnder = ({ dataDir }: LocalServer): boolean => {
    const path = relative(folder, dataDir);
    return path.split(sep)[0] !== '..' && !isAbsolute(path);
  };
  return servers.find(isUnder) ?? servers[0];
}

export function serverAt(url: string): LocalServer | undefined {
  return liveServers().find((server) => server.url === url || server.aliases.includes(url));
}
