import { NewWebhook } from '@tabgrid/core';
import type { Command } from 'commander';
import { projectOption } from './account-commands.ts';
import { decimal, repeated } from './flags.ts';

type Maker = (name: string, description: string) => Command;

const load = (): Promise<typeof import('./commands/study.ts')> => import('./commands/study.ts');

export function addStudyCommands(bagCommand: Maker, clientCommand: Maker): void {
  bagCommand('retry', "run a bag's failed tasks again, or what is left of a cancelled bag")
    .option('--app <app>', 'with this app, for every row that has no accepted result')
    .option('--reduce <app>', 'with this reduce')
    .action(async (id, flags) => (await load()).retry(id, flags));
  bagCommand('source', "print a bag's app as it was given")
    .argument('[name]', 'another of its files, or its reduce')
    .action(async (id, name, flags) => (await load()).source(id, name, flags));
  bagCommand('summary', "print each group's count, means and 95% intervals, as CSV")
    .option('--by <column>', 'an input to group by; repeat', repeated)
    .option('--of <column>', 'an output to average (default: all numbers); repeat', repeated)
    .option('--json', 'print JSON')
    .action(async (id, flags) => (await load()).summary(id, flags));
  bagCommand('archive', "write a bag as an RO-Crate, and print a paragraph for a paper's methods")
    .argument('<file>', 'the zip to write')
    .action(async (id, file, flags) => (await load()).archive(id, file, flags));
  clientCommand(
    'webhook',
    'show or set the address that hears when a bag ends, stalls or has rows recalled',
  )
    .argument('[url]', 'the new address')
    .addOption(projectOption('whose webhook (default: your first project)'))
    .option(
      '--stall-minutes <n>',
      'how long without progress is a stall (default: 60)',
      decimal(NewWebhook.shape.stallMinutes.unwrap()),
    )
    .option('--remove', 'remove the webhook')
    .action(async (url, flags) => (await import('./commands/webhook.ts')).webhook(url, flags));
}
