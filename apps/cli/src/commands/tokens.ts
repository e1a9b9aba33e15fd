import { text } from 'node:stream/consumers';
import askPassword from '@inquirer/password';
import { IssuedToken, Refusal, TokenStatus } from '@tabgrid/core';
import { z } from 'zod';
import { create } from '../client/create.ts';
import { ask, send } from '../client/http.ts';
import { locate, type ServerFlags, type Target } from '../client/target.ts';
import { printList } from '../listing.ts';
import { print, say } from '../terminal.ts';

const PATH = '/account/tokens';

export async function list(flags: ServerFlags & { json?: boolean }): Promise<void> {
  return printList(
    await ask(locate(flags)(), PATH, TokenStatus.array(), {}),
    flags,
    ({ id, name, usedAt }) => `${id}: ${name}, ${usedAt ? `last used ${usedAt}` : 'never used'}`,
    'You have no tokens.',
  );
}

async function readPassword(email: string): Promise<string> {
  const password = process.stdin.isTTY
    ? await askPassword({ message: `Password of ${email}` }, { output: process.stderr })
    : (await text(process.stdin)).replace(/\r?\n$/, '');
  if (password) return password;
  throw new Refusal('Making a token needs your password: type it, or pipe it in.');
}

/** A token cannot make tokens, so this signs in with the password for one request. */
export async function add(name: string, flags: ServerFlags & { email: string }): Promise<void> {
  const server = locate(flags);
  const target = (): Target => ({ url: server().url });
  const json = { email: flags.email, password: await readPassword(flags.email) };
  const signedIn = (await send(target(), '/session', { method: 'POST', json })).resume();
  const cookie = signedIn.headers['set-cookie']?.[0]?.split(';')[0];
  try {
    const issued = await create(target, PATH, IssuedToken, { json: { name }, cookie });
    say(`Token ${issued.id}, for TABGRID_TOKEN or --token. It is not shown again.`);
    print(issued.token);
  } finally {
    await ask(target(), '/session', z.object({}), { method: 'DELETE', cookie });
  }
}

export async function revoke(id: number, flags: ServerFlags): Promise<void> {
  await ask(locate(flags)(), `${PATH}/${id}`, z.object({}), { method: 'DELETE' });
  say(`Revoked token ${id}.`);
}
