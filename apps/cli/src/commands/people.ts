import { AccountStatus, Invitation, IssuedLink, linkTo, Member, type Role } from '@tabgrid/core';
import { z } from 'zod';
import { create } from '../client/create.ts';
import { ask, type Call } from '../client/http.ts';
import { locate, type ServerFlags } from '../client/target.ts';
import { printList } from '../listing.ts';
import { print, say } from '../terminal.ts';
import { chosenProject } from './projects.ts';

type Flags = ServerFlags & { project?: string; json?: boolean };

const DELETE = { method: 'DELETE' } as const;
const NOBODY = 'Invite someone with `tabgrid invitations add EMAIL`.';

async function read<T>(flags: Flags, list: string, item: z.ZodType<T>): Promise<T[]> {
  const slug = await chosenProject(flags);
  return ask(locate(flags)(), `/projects/${slug}/${list}`, item.array(), {});
}

/** Returns the project's slug. */
async function change(flags: Flags, list: string, email: string, call: Call): Promise<string> {
  const slug = await chosenProject(flags);
  const path = `/projects/${slug}/${list}/${encodeURIComponent(email)}`;
  await ask(locate(flags)(), path, z.object({}), call);
  return slug;
}

async function handOut(flags: Flags, path: string, purpose: string, json?: object): Promise<void> {
  const target = locate(flags);
  const link = await create(target, path, IssuedLink, { json });
  say(`Send this link to ${link.email}, ${purpose}. It works once, until ${link.expiresAt}.`);
  print(linkTo(target().url, link));
}

export async function listInvitations(flags: Flags): Promise<void> {
  return printList(
    await read(flags, 'invitations', Invitation),
    flags,
    ({ email, role, expiresAt }) => `${email}: as ${role}, until ${expiresAt}`,
    `No invitation is open. ${NOBODY}`,
  );
}

export async function invite(email: string, flags: Flags & { role: Role }): Promise<void> {
  const { role } = flags;
  const slug = await chosenProject(flags);
  await handOut(flags, `/projects/${slug}/invitations`, `to join ${slug} as ${role}`, {
    email,
    role,
  });
}

export async function withdraw(email: string, flags: Flags): Promise<void> {
  say(`${email} is no longer invited to ${await change(flags, 'invitations', email, DELETE)}.`);
}

export async function listMembers(flags: Flags): Promise<void> {
  return printList(
    await read(flags, 'members', Member),
    flags,
    ({ email, name, role }) => `${email}: ${name}, ${role}`,
    `Only the administrator works in this project. ${NOBODY}`,
  );
}

export async function setRole(email: string, role: Role, flags: Flags): Promise<void> {
  const slug = await change(flags, 'members', email, { method: 'PUT', json: { role } });
  say(`${email} is now ${role} of ${slug}.`);
}

export async function removeMember(email: string, flags: Flags): Promise<void> {
  say(`${email} is no longer in ${await change(flags, 'members', email, DELETE)}.`);
}

export async function listAccounts(flags: Flags): Promise<void> {
  return printList(
    await ask(locate(flags)(), '/accounts', AccountStatus.array(), {}),
    flags,
    ({ email, name, projects }) =>
      [`${email}: ${name}`, ...projects.map(({ slug, role }) => `${role} of ${slug}`)].join(', '),
    `There are no accounts yet. ${NOBODY}`,
  );
}

export function reset(email: string, flags: Flags): Promise<void> {
  return handOut(flags, `/accounts/${encodeURIComponent(email)}/reset`, 'to set a new password');
}

export async function removeAccount(email: string, flags: Flags): Promise<void> {
  await ask(locate(flags)(), `/accounts/${encodeURIComponent(email)}`, z.object({}), DELETE);
  say(`Removed ${email}.`);
}
