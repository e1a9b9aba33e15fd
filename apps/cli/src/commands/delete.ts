import { apiOf, type ServerFlags } from '@tabgrid/client/connection';
import { countOf, type KeptBag } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { printList } from '../listing.ts';
import { say } from '../terminal.ts';

export async function remove(bagId: number, flags: ServerFlags): Promise<void> {
  const { keptUntil } = await apiOf(flags).deleteBag({ id: bagId });
  say(`Deleted bag ${bagId}. Until ${keptUntil}, \`tabgrid undelete ${bagId}\` brings it back.`);
}

export async function undelete(bagId: number, flags: ServerFlags): Promise<void> {
  say(summaryOf(await apiOf(flags).undeleteBag({ id: bagId })));
}

export async function purge(bagId: number, flags: ServerFlags): Promise<void> {
  await apiOf(flags).purgeBag({ id: bagId });
  say(`Bag ${bagId} is gone for good.`);
}

function lineOf({ id, name, project, tasks, keptUntil }: KeptBag): string {
  return `Bag ${id}, ${name}, in ${project}: ${countOf(tasks.done, 'result')}, kept until ${keptUntil}`;
}

export async function listDeleted(flags: ServerFlags & { json?: boolean }): Promise<void> {
  const kept = await apiOf(flags).listDeletedBags();
  await printList(kept, flags, lineOf, 'There is no deleted bag to bring back.');
}
