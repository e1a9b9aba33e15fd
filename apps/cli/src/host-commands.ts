import { Label, Slug } from '@tabgrid/core';
import { Argument, type Command } from 'commander';
import type { ClientCommand } from './account-commands.ts';
import { matching, wholeNumber } from './flags.ts';

const load = (): Promise<typeof import('./commands/hosts.ts')> => import('./commands/hosts.ts');

export function addHostCommands(program: Command, clientCommand: ClientCommand): void {
  const hosts = program.command('hosts').description('list, trust or ban the hosts');
  const host = new Argument('<host>', "the host's number").argParser(wholeNumber(1, 2 ** 31 - 1));
  const ofHost = (name: string, about: string): Command =>
    clientCommand(name, about, hosts, false).addArgument(host);

  clientCommand('list', 'list up to 500 hosts, those present first', hosts, true)
    .option('--search <text>', "such as 'Host 3', or part of a name or a team", matching(Label))
    .option('--json', 'print JSON')
    .action(async (flags) => (await load()).list(flags));
  ofHost('wrong', "list the results of a host's owner that lost a vote")
    .option('--json', 'print JSON')
    .action(async (id, flags) => (await load()).listWrong(id, flags));
  for (const [name, about] of [
    ['trust', "accept a host's results with no second vote"],
    ['untrust', 'end the trust that a host was granted'],
  ] as const) {
    ofHost(name, about)
      .option(
        '--project <slug>',
        'only there (default: every project, or as an owner your first)',
        matching(Slug),
      )
      .action(async (id, flags) => (await load()).setTrust(id, name === 'trust', flags));
  }
  ofHost('ban', "say what banning a host's owner would do")
    .option('--yes', 'and ban the owner')
    .action(async (id, flags) => (await load()).ban(id, flags));
  ofHost('unban', "lift the ban of a host's owner").action(async (id, flags) =>
    (await load()).unban(id, flags),
  );
}
