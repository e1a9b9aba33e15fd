import { CLONE_SETTINGS } from '@tabgrid/core';
import type { Command, Option } from 'commander';
import { repeated } from './flags.ts';
import { readingOptions } from './reading-flags.ts';
import { changeOptions } from './setting-flags.ts';

const load = (): Promise<typeof import('./commands/change.ts')> => import('./commands/change.ts');

/** Adds the flags that give a bag's rows, and then the flags of its `settings`. */
export function withRows(command: Command, settings: Option[]): Command {
  command
    .option('--inputs <file>', 'one task a row: CSV, TSV, JSON, JSON Lines, XLSX or Parquet')
    .option('--grid <axis>', "one task a combination: 'n=1..100', 'p=0.1,0.2'; repeat", repeated);
  for (const option of [...readingOptions(), ...settings]) command.addOption(option);
  return command;
}

export function addChangeCommands(
  bagCommand: (name: string, description: string) => Command,
): void {
  const clone = bagCommand('clone', 'make a bag like this one but for the flags, and print its id');
  clone.option('--app <app>', 'run this app instead');
  withRows(clone, changeOptions(CLONE_SETTINGS)).action(async (id, flags) =>
    (await load()).clone(id, flags),
  );
  withRows(bagCommand('extend', 'add rows to a bag'), changeOptions(['fileColumns'])).action(
    async (id, flags) => (await load()).extend(id, flags),
  );
}
