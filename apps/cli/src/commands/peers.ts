import { apiOf, type ServerFlags } from '@tabgrid/client/connection';
import {
  countOf,
  type IssuedKey,
  type PeerChange,
  type PeerPolicy,
  type PeerStatus,
} from '@tabgrid/core';
import prettyMs from 'pretty-ms';
import { printList } from '../listing.ts';
import { print, say } from '../terminal.ts';

interface PeerFlags extends ServerFlags {
  url?: string;
  key?: string;
  policy?: PeerPolicy;
  trial?: number;
}

const STATES: Record<PeerStatus['state'], string> = {
  'needs-key': 'is lent nothing until you enter its key, with `tabgrid peers set NAME --key KEY`',
  unreachable: 'is unreachable',
  overdrawn: 'is lent nothing until it returns some work',
  idle: 'needs no hosts now',
  'wants-hosts': 'wants hosts',
};

const time = (seconds: number): string =>
  seconds > 0 ? prettyMs(1000 * seconds, { unitCount: 2 }) : '0s';

function termsOf({ url, key, policy, trial }: PeerFlags): PeerChange {
  return { url, key, policy, trialSeconds: trial };
}

function describe(peer: PeerStatus): string {
  return [
    `${peer.name} (${peer.url}, ${peer.policy}) ${STATES[peer.state]}. ${peer.problem ?? ''}`.trim(),
    `  balance ${time(peer.balanceSeconds)}: received ${time(peer.receivedSeconds)}, ` +
      `given ${time(peer.givenSeconds)} (${time(peer.deliveredSeconds)} delivered)`,
    `  ${countOf(peer.hostsBorrowed, 'host')} borrowed, ${peer.hostsLent} lent`,
  ].join('\n');
}

function handOut({ name, key }: IssuedKey): void {
  say(`Send this key to the administrator of ${name}, for --key. It is not shown again.`);
  print(key);
}

export async function list(flags: ServerFlags & { json?: boolean }): Promise<void> {
  return printList(
    await apiOf(flags).listPeers(),
    flags,
    describe,
    'There are no peers yet. Add one with `tabgrid peers add NAME URL`.',
  );
}

export async function add(name: string, url: string, flags: PeerFlags): Promise<void> {
  const body = { ...termsOf(flags), name, url };
  handOut(await apiOf(flags).addPeer({ body }));
}

export async function set(name: string, flags: PeerFlags): Promise<void> {
  print(describe(await apiOf(flags).changePeer({ name, body: termsOf(flags) })));
}

export async function rekey(name: string, flags: ServerFlags): Promise<void> {
  handOut(await apiOf(flags).renewPeerKey({ name }));
}

export async function remove(name: string, flags: ServerFlags): Promise<void> {
  await apiOf(flags).removePeer({ name });
  say(`Removed ${name}.`);
}
