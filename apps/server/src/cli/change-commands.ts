import { NewBag } from '@tabgrid/core';
import type { Command } from 'commander';
import { decimal, repeated, wholeNumber } from './flags.ts';
import { budget } from './money-flags.ts';

const load = (): Promise<typeof import('./commands/change.ts')> => import('./commands/change.ts');

export function withInputs(command: Command): Command {
  return command
    .option('--inputs <file>', 'one task a row: CSV, TSV, JSON, JSON Lines or XLSX')
    .option('--grid <axis>', "one task a combination: 'n=1..100', 'p=0.1,0.2'; repeat", repeated)
    .option('--file-column <name>', "a column that names each task's own file; repeat", repeated);
}

export function addChangeCommands(
  bagCommand: (name: string, description: string) => Command,
): void {
  const { tickets, tolerance } = NewBag.shape;
  withInputs(bagCommand('clone', 'make a bag like this one but for the flags, and print its id'))
    .option('--app <app>', 'run this app instead')
    .option('--name <name>', "the clone's name")
    .option('--tickets <n>', "its share of the project's hosts", decimal(tickets))
    .option('--policy <policy>', 'how tasks are given to hosts')
    .option('--budget <amount>', 'the most to spend on paid hosts', budget)
    .option('--deadline <when>', 'when it should be done (default: as long as the original had)')
    .option('--verify <mode>', 'how results are checked: adaptive, quorum:N or none')
    .option('--tolerance <relative>', 'how far two numbers may differ', decimal(tolerance))
    .option('--seed <n>', 'seeds task.random()', wholeNumber(0, 2 ** 31 - 1))
    .action(async (id, flags) => (await load()).clone(id, flags));
  withInputs(bagCommand('extend', 'add rows to a bag')).action(async (id, flags) =>
    (await load()).extend(id, flags),
  );
  bagCommand('delete', 'delete a bag and its results, for good').action(async (id, flags) =>
    (await load()).remove(id, flags),
  );
}
