import { Email, Role, Slug } from '@tabgrid/core';
import { Argument, type Command, Option } from 'commander';
import { matching, wholeNumber } from './flags.ts';

const people = (): Promise<typeof import('./commands/people.ts')> => import('./commands/people.ts');
const tokens = (): Promise<typeof import('./commands/tokens.ts')> => import('./commands/tokens.ts');

export function projectOption(description: string): Option {
  return new Option('--project <slug>', description)
    .env('TABGRID_PROJECT')
    .argParser(matching(Slug));
}

export type ClientCommand = (
  name: string,
  about: string,
  parent: Command,
  isDefault: boolean,
) => Command;

export function addAccountCommands(program: Command, clientCommand: ClientCommand): void {
  function group(title: string, summary: string): (name: string, about: string) => Command {
    const parent = program.command(title).description(summary);
    return (name, about) => {
      const command = clientCommand(name, about, parent, name === 'list');
      return name === 'list' ? command.option('--json', 'print JSON') : command;
    };
  }
  const project = projectOption('the project (default: your first)');
  const email = new Argument('<email>', "the person's address").argParser(matching(Email));

  const invitations = group('invitations', 'bring colleagues into a project');
  invitations('list', 'list the open invitations')
    .addOption(project)
    .action(async (flags) => (await people()).listInvitations(flags));
  invitations('add', 'invite someone, and print the link to send them')
    .addArgument(email)
    .addOption(
      new Option('--role <role>', 'what they may do').choices(Role.options).default('member'),
    )
    .addOption(project)
    .action(async (to, flags) => (await people()).invite(to, flags));
  invitations('withdraw', "end an invitation's link")
    .addArgument(email)
    .addOption(project)
    .action(async (to, flags) => (await people()).withdraw(to, flags));

  const members = group('members', "list a project's people, or change their roles");
  members('list', 'list the people and their roles')
    .addOption(project)
    .action(async (flags) => (await people()).listMembers(flags));
  members('set', "change someone's role")
    .addArgument(email)
    .addArgument(new Argument('<role>', 'the new role').choices(Role.options))
    .addOption(project)
    .action(async (who, role, flags) => (await people()).setRole(who, role, flags));
  members('remove', 'take someone out of the project')
    .addArgument(email)
    .addOption(project)
    .action(async (who, flags) => (await people()).removeMember(who, flags));

  const own = group('tokens', 'list, make or revoke your API tokens');
  own('list', 'list your tokens').action(async (flags) => (await tokens()).list(flags));
  own('add', 'make a token and print it; asks for your password, or reads it from stdin')
    .argument('<name>', 'what it is for, such as laptop')
    .requiredOption('--email <email>', "your account's address", matching(Email))
    .action(async (name, flags) => (await tokens()).add(name, flags));
  own('revoke', 'end a token')
    .argument('<id>', 'its number in the list', wholeNumber(1, 2 ** 31 - 1))
    .action(async (id, flags) => (await tokens()).revoke(id, flags));

  const accounts = group('accounts', "list, rename, reset or remove a server's accounts");
  accounts('list', 'list the accounts and their roles').action(async (flags) =>
    (await people()).listAccounts(flags),
  );
  accounts('rename', "change your account's name or, as the administrator, anyone's")
    .addArgument(email)
    .argument('<name>', 'the name that colleagues see')
    .action(async (who, name, flags) => (await people()).rename(who, name, flags));
  accounts('reset', 'print a link with which someone sets a new password')
    .addArgument(email)
    .action(async (who, flags) => (await people()).reset(who, flags));
  accounts('remove', 'remove an account, with its tokens and roles; its bags stay')
    .addArgument(email)
    .action(async (who, flags) => (await people()).removeAccount(who, flags));
}
