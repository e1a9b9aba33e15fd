import { apiOf, Client, type ServerFlags } from '@tabgrid/client/connection';
import { type IssuedLink, linkTo, type Role } from '@tabgrid/core';
import { printList } from '../listing.ts';
import { print, say } from '../terminal.ts';
import { chosenProject } from './projects.ts';

type Flags = ServerFlags & { project?: string; json?: boolean };

const NOBODY = 'Invite someone with `tabgrid invitations add EMAIL`.';

function handOut(client: Client, link: IssuedLink, purpose: string): void {
  say(`Send this link to ${link.email}, ${purpose}. It works once, until ${link.expiresAt}.`);
  print(linkTo(client.target().url, link));
}

export async function listInvitations(flags: Flags): Promise<void> {
  return printList(
    await apiOf(flags).listInvitations({ slug: await chosenProject(flags) }),
    flags,
    ({ email, role, expiresAt }) => `${email}: as ${role}, until ${expiresAt}`,
    `No invitation is open. ${NOBODY}`,
  );
}

export async function invite(email: string, flags: Flags & { role: Role }): Promise<void> {
  const { role } = flags;
  const slug = await chosenProject(flags);
  const client = new Client(flags);
  const link = await client.api.invite({ slug, body: { email, role } });
  handOut(client, link, `to join ${slug} as ${role}`);
}

export async function withdraw(email: string, flags: Flags): Promise<void> {
  const slug = await chosenProject(flags);
  await apiOf(flags).withdrawInvitation({ slug, email });
  say(`${email} is no longer invited to ${slug}.`);
}

export async function listMembers(flags: Flags): Promise<void> {
  return printList(
    await apiOf(flags).listMembers({ slug: await chosenProject(flags) }),
    flags,
    ({ email, name, role }) => `${email}: ${name}, ${role}`,
    `Only the administrator works in this project. ${NOBODY}`,
  );
}

export async function setRole(email: string, role: Role, flags: Flags): Promise<void> {
  const slug = await chosenProject(flags);
  await apiOf(flags).setMemberRole({ slug, email, body: { role } });
  say(`${email} is now ${role} of ${slug}.`);
}

export async function removeMember(email: string, flags: Flags): Promise<void> {
  const slug = await chosenProject(flags);
  await apiOf(flags).removeMember({ slug, email });
  say(`${email} is no longer in ${slug}.`);
}

export async function listAccounts(flags: Flags): Promise<void> {
  return printList(
    await apiOf(flags).listAccounts(),
    flags,
    ({ email, name, projects }) =>
      [`${email}: ${name}`, ...projects.map(({ slug, role }) => `${role} of ${slug}`)].join(', '),
    `There are no accounts yet. ${NOBODY}`,
  );
}

export async function rename(email: string, name: string, flags: Flags): Promise<void> {
  const api = apiOf(flags);
  const body = { name };
  const isOwn = (await api.getSession()).account?.email === email;
  await (isOwn ? api.renameOwnAccount({ body }) : api.renameAccount({ email, body }));
  say(`${email} is now named ${name.trim()}.`);
}

export async function reset(email: string, flags: Flags): Promise<void> {
  const client = new Client(flags);
  handOut(client, await client.api.resetPassword({ email }), 'to set a new password');
}

export async function removeAccount(email: string, flags: Flags): Promise<void> {
  await apiOf(flags).removeAccount({ email });
  say(`Removed ${email}.`);
}
