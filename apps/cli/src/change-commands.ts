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

/** The flags that say what tasks draw, and which of their results agree. */
export function withRepeatability(command: Command): Command {
  const tolerance = decimal(NewBag.shape.tolerance);
  return command
    .option(
      '--tolerance <relative>',
      'how far two numbers may differ and still agree, for WebGPU',
      tolerance,
    )
    .option(
      '--ignore <path>',
      'leave a part such as output.seconds out of comparisons; repeat',
      repeated,
    )
    .option('--seed <n>', 'seeds all that the tasks draw', wholeNumber(0, 2 ** 31 - 1))
    .option('--clock <time>', "when the first task's clock starts, as its provenance gives it");
}

export function addChangeCommands(
  bagCommand: (name: string, description: string) => Command,
): void {
  const { tickets } = NewBag.shape;
  withRepeatability(
    withInputs(bagCommand('clone', 'make a bag like this one but for the flags, and print its id')),
  )
    .option('--app <app>', 'run this app instead')
    .option('--name <name>', "the clone's name")
    .option('--tickets <n>', "its share of the project's hosts", decimal(tickets))
    .option('--policy <policy>', 'how tasks are given to hosts')
    .option('--budget <amount>', 'the most to spend on paid hosts', budget)
    .option('--deadline <when>', 'when it should be done (default: as long as the original had)')
    .option('--verify <mode>', 'how results are checked: adaptive, quorum:N or none')
    .action(async (id, flags) => (await load()).clone(id, flags));
  withInputs(bagCommand('extend', 'add rows to a bag')).action(async (id, flags) =>
    (await load()).extend(id, flags),
  );
}
