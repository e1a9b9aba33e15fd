import { NewPeer, PeerPolicy } from '@tabgrid/core';
import { type Command, Option } from 'commander';
import type { ClientCommand } from './account-commands.ts';
import { decimal, serverUrl } from './flags.ts';

const load = (): Promise<typeof import('./commands/peers.ts')> => import('./commands/peers.ts');

export function addPeerCommands(program: Command, clientCommand: ClientCommand): void {
  const peers = program
    .command('peers')
    .description('lend idle hosts to other servers, and borrow theirs');
  const command = (name: string, description: string): Command =>
    clientCommand(name, description, peers, name === 'list');
  const named = (name: string, description: string): Command =>
    command(name, description).argument('<name>', "the peer's name, which volunteers see");
  const withTerms = (each: Command): Command =>
    each
      .option('--key <key>', "the key that the peer's administrator sent you")
      .addOption(
        new Option('--policy <policy>', 'when it is lent hosts').choices(PeerPolicy.options),
      )
      .option(
        '--trial <seconds>',
        'the work that tit-for-tat lends before any comes back',
        decimal(NewPeer.shape.trialSeconds.unwrap()),
      );

  command('list', 'show the peers and their balances')
    .option('--json', 'print JSON')
    .action(async (flags) => (await load()).list(flags));
  withTerms(named('add', 'add a peer, and print the key for its administrator'))
    .argument('<url>', "the peer's volunteer link", serverUrl)
    .action(async (name, url, flags) => (await load()).add(name, url, flags));
  withTerms(named('set', "enter a peer's key, or change its address or terms"))
    .option('--url <url>', "the peer's volunteer link", serverUrl)
    .action(async (name, flags) => (await load()).set(name, flags));
  named('rekey', 'print a new key for a peer; its old one stops working').action(
    async (name, flags) => (await load()).rekey(name, flags),
  );
  named('remove', 'remove a peer, and its balance').action(async (name, flags) =>
    (await load()).remove(name, flags),
  );
}
