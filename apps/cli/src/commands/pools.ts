import { apiOf, type ServerFlags } from '@tabgrid/client/connection';
import { countOf, type PoolStatus } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { print, say, writeData } from '../terminal.ts';

type Flags = ServerFlags & { json?: boolean };

/** Every call about pools is answered with all of them. */
async function show(flags: Flags, reply: Promise<PoolStatus[]>): Promise<void> {
  const pools = await reply;
  if (flags.json) return writeData(`${JSON.stringify(pools)}\n`);
  const width = Math.max(...pools.map(({ name }) => name.length));
  for (const { name, price, hosts, cores } of pools) {
    const cost = price === 0 ? 'free' : `${price} a core-hour`;
    print(`${name.padEnd(width)}  ${cost}, ${countOf(hosts, 'host')}, ${countOf(cores, 'core')}`);
  }
}

export function listPools(flags: Flags): Promise<void> {
  return show(flags, apiOf(flags).listPools());
}

export function setPool(
  name: string,
  { price, ...flags }: Flags & { price: number },
): Promise<void> {
  return show(flags, apiOf(flags).setPool({ name, body: { price } }));
}

export function removePool(name: string, flags: Flags): Promise<void> {
  return show(flags, apiOf(flags).removePool({ name }));
}

export function moveHost(hostId: number, pool: string, flags: Flags): Promise<void> {
  return show(flags, apiOf(flags).moveHostToPool({ id: hostId, body: { pool } }));
}

export async function setBudget(
  bagId: number,
  amount: number | 'none',
  flags: Flags,
): Promise<void> {
  const body = { budget: amount === 'none' ? null : amount };
  say(summaryOf(await apiOf(flags).setBudget({ id: bagId, body })));
}
