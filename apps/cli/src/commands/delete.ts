import { BagStatus, DeletedBag, KeptBag } from '@tabgrid/core';
import { z } from 'zod';
import { countOf, summaryOf } from '../bag-text.ts';
import { ask } from '../client/http.ts';
import { locate, type ServerFlags } from '../client/target.ts';
import { printList } from '../listing.ts';
import { say } from '../terminal.ts';

const POST = { method: 'POST' } as const;

export async function remove(bagId: number, flags: ServerFlags): Promise<void> {
  const { keptUntil } = await ask(locate(flags)(), `/bags/${bagId}`, DeletedBag, {
    method: 'DELETE',
  });
  say(`Deleted bag ${bagId}. Until ${keptUntil}, \`tabgrid undelete ${bagId}\` brings it back.`);
}

export async function undelete(bagId: number, flags: ServerFlags): Promise<void> {
  say(summaryOf(await ask(locate(flags)(), `/bags/${bagId}/undelete`, BagStatus, POST)));
}

export async function purge(bagId: number, flags: ServerFlags): Promise<void> {
  await ask(locate(flags)(), `/bags/${bagId}/purge`, z.object({}), POST);
  say(`Bag ${bagId} is gone for good.`);
}

function lineOf({ id, name, project, tasks, keptUntil }: KeptBag): string {
  return `Bag ${id}, ${name}, in ${project}: ${countOf(tasks.done, 'result')}, kept until ${keptUntil}`;
}

export async function listDeleted(flags: ServerFlags & { json?: boolean }): Promise<void> {
  const kept = await ask(locate(flags)(), '/deleted-bags', KeptBag.array(), {});
  await printList(kept, flags, lineOf, 'There is no deleted bag to bring back.');
}
