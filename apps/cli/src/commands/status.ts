import type { ServerFlags } from '@tabgrid/client/connection';
import { Client } from '@tabgrid/client/connection';
import { type BagStatus, Refusal } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { callsForHost, noticeText, waysOut } from '../notices.ts';
import { print, say, writeData } from '../terminal.ts';
import { chosenProject } from './projects.ts';

export async function status(
  bagId: number | undefined,
  flags: ServerFlags & { json?: boolean; changed?: boolean; project?: string },
): Promise<void> {
  const client = new Client(flags);
  if (flags.changed) return listChanged(client, bagId);
  const found = await (bagId === undefined
    ? bagsOf(client, flags)
    : client.api.getBag({ id: bagId }));
  if (flags.json) return writeData(`${JSON.stringify(found)}\n`);

  if (Array.isArray(found)) {
    if (found.length === 0) say('There are no bags yet. Make one with `tabgrid submit`.');
    for (const bag of found) {
      print(summaryOf(bag));
      for (const { message } of bag.notices) print(`  ${message}`);
    }
    const blocked = found.some((bag) => bag.notices.some(callsForHost));
    if (blocked) print(waysOut(client));
  } else {
    print(summaryOf(found));
    print(`Its seed is ${found.seed}.`);
    for (const notice of found.notices) print(noticeText(client, found, notice));
  }
}

async function bagsOf(
  client: Client,
  flags: ServerFlags & { project?: string },
): Promise<BagStatus[]> {
  return client.api.listBags({ project: flags.project ? await chosenProject(flags) : undefined });
}

async function listChanged(client: Client, bagId: number | undefined): Promise<void> {
  if (bagId === undefined)
    throw new Refusal('--changed needs a bag: `tabgrid status BAG --changed`.');
  for (let from = 0; ; ) {
    const rows = await client.api.listTasks({ id: bagId, changed: true, from });
    if (rows.length === 0) return;
    for (const { index } of rows) {
      await writeData(`${index}\n`);
      from = index + 1;
    }
  }
}
