import { text } from 'node:stream/consumers';
import askPassword from '@inquirer/password';
import { apiAt, apiOf, locate, type ServerFlags } from '@tabgrid/client/connection';
import { Refusal } from '@tabgrid/core';
import { printList } from '../listing.ts';
import { print, say } from '../terminal.ts';

export async function list(flags: ServerFlags & { json?: boolean }): Promise<void> {
  return printList(
    await apiOf(flags).listTokens(),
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
  const api = apiAt(() => ({ url: server().url }));
  const body = { email: flags.email, password: await readPassword(flags.email) };
  const headers = { cookie: '' };
  const onResponse = (reply: Response): void => {
    headers.cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  };
  await api.signIn({ body }, { onResponse });
  try {
    const issued = await api.createToken({ body: { name } }, { headers });
    say(`Token ${issued.id}, for TABGRID_TOKEN or --token. It is not shown again.`);
    print(issued.token);
  } finally {
    await api.signOut({}, { headers });
  }
}

export async function revoke(id: number, flags: ServerFlags): Promise<void> {
  await apiOf(flags).revokeToken({ id });
  say(`Revoked token ${id}.`);
}
