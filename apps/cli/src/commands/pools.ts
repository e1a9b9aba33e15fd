import { BagStatus, PoolStatus } from '@tabgrid/core';
import { countOf, summaryOf } from '../bag-text.ts';
import { ask, type Call } from '../client/http.ts';
import { locate, type ServerFlags } from '../client/target.ts';
import { print, say, writeData } from '../terminal.ts';

type Flags = ServerFlags & { json?: boolean };

/** Every call about pools is answered with all of them. */
async function show(flags: Flags, path: string, call: Call = {}): Promise<void> {
  const pools = await ask(locate(flags)(), path, PoolStatus.array(), call);
  if (flags.json) return writeData(`${JSON.stringify(pools)}\n`);
  const width = Math.max(...pools.map(({ name }) => name.length));
  for (const { name, price, hosts, cores } of pools) {
    const cost = price === 0 ? 'free' : `${price} a core-hour`;
    print(`${name.padEnd(width)}  ${cost}, ${countOf(hosts, 'host')}, ${countOf(cores, 'core')}`);
  }
}

export function listPools(flags: Flags): Promise<void> {
  return show(flags, '/pools');
}

export function setPool(
  name: string,
  { price, ...flags }: Flags & { price: number },
): Promise<void> {
  return show(flags, `/pools/${name}`, { method: 'PUT', json: { price } });
}

export function removePool(name: string, flags: Flags): Promise<void> {
  return show(flags, `/pools/${name}`, { method: 'DELETE' });
}

export function moveHost(hostId: number, pool: string, flags: Flags): Promise<void> {
  return show(flags, `/hosts/${hostId}/pool`, { method: 'PUT', json: { pool } });
}

export async function setBudget(
  bagId: number,
  amount: number | 'none',
  flags: Flags,
): Promise<void> {
  const call = { method: 'PUT', json: { budget: amount === 'none' ? null : amount } } as const;
  say(summaryOf(await ask(locate(flags)(), `/bags/${bagId}/budget`, BagStatus, call)));
}
