import type { Command } from 'commander';

type Declare = (name: string, description: string) => Command;

const load = (): Promise<typeof import('./commands/delete.ts')> => import('./commands/delete.ts');

export function addDeleteCommands(bagCommand: Declare, clientCommand: Declare): void {
  bagCommand('delete', 'delete a bag; it can be brought back for a week').action(
    async (id, flags) => (await load()).remove(id, flags),
  );
  clientCommand('deleted', 'list the deleted bags that can be brought back')
    .option('--json', 'print JSON')
    .action(async (flags) => (await load()).listDeleted(flags));
  bagCommand('undelete', 'bring a deleted bag back as it was').action(async (id, flags) =>
    (await load()).undelete(id, flags),
  );
  bagCommand('purge', 'clear a deleted bag for good, before its week is over').action(
    async (id, flags) => (await load()).purge(id, flags),
  );
}
