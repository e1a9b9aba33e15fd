import { availableParallelism, totalmem } from 'node:os';
import { apiAt, locateForHost, type Target } from '@tabgrid/client/connection';
import { Refusal } from '@tabgrid/core';
import { claimProfile } from '../browser/profile.ts';
import { keepLending } from '../browser/supervisor.ts';
import { interrupted } from '../interrupt.ts';

interface HostFlags {
  cores?: number;
  memory?: number;
  webgpu?: boolean;
  helpPeers?: boolean;
  token?: string;
  pool?: string;
}

export async function host(url: string, flags: HostFlags): Promise<void> {
  const target = locateForHost(url, flags.token);
  const cores = flags.cores ?? Math.max(1, Math.floor(availableParallelism() / 2));
  const { memory: memoryMib = Math.floor(totalmem() / 2 ** 21), webgpu = false } = flags;
  await apiAt(() => ({ url: target.url }), 15_000).getProjectSummary();

  if (flags.pool) await checkPool(target, flags.pool);

  const stop = new AbortController();
  void interrupted().then(() => stop.abort());
  const profile = await claimProfile(target.url, flags.pool);
  const loan = { cores, memoryMib, webgpu, helpsPeers: flags.helpPeers ?? false };
  try {
    await keepLending({ target, loan, pool: flags.pool, profile: profile.path }, stop.signal);
  } finally {
    await profile.release();
  }
}

async function checkPool(target: Target, pool: string): Promise<void> {
  if (!target.token) {
    throw new Refusal("--pool needs the administrator's token: give --token or TABGRID_TOKEN.");
  }
  const names = (await apiAt(() => target).listPools()).map(({ name }) => name);
  if (names.includes(pool)) return;
  throw new Refusal(
    `There is no pool "${pool}", only ${names.join(', ')}. Make it with \`tabgrid pools set ${pool} --price AMOUNT\`.`,
  );
}
