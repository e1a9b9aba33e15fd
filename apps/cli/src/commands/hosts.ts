import { apiOf, type ServerFlags } from '@tabgrid/client/connection';
import { countOf, describeBan, type HostStatus, Refusal } from '@tabgrid/core';
import { printList } from '../listing.ts';
import { say } from '../terminal.ts';
import { chosenProject } from './projects.ts';

type Flags = ServerFlags & { json?: boolean };

function lineOf({ id, label, present, trusted, trustedIn, owner }: HostStatus): string {
  const trust = trusted
    ? 'trusted'
    : trustedIn.length > 0 && `trusted in ${trustedIn.join(' and ')}`;
  const record = `${owner.standing}, ${owner.passes} passed, ${owner.strikes} wrong`;
  const facts = [label, present ? 'present' : 'gone', trust].filter(Boolean).join(', ');
  return `Host ${id}: ${facts}; owner ${owner.id}${owner.name ? ` (${owner.name})` : ''}: ${record}`;
}

async function ownerOf(id: number, flags: Flags): Promise<HostStatus['owner']> {
  const [host] = await apiOf(flags).listHosts({ id });
  if (!host) throw new Refusal(`There is no host ${id}. \`tabgrid hosts\` lists them.`);
  return host.owner;
}

export async function list(flags: Flags & { search?: string }): Promise<void> {
  const { search } = flags;
  const hosts = await apiOf(flags).listHosts({ search });
  await printList(hosts, flags, lineOf, search ? 'No host matches.' : 'There are no hosts yet.');
}

export async function listWrong(id: number, flags: Flags): Promise<void> {
  const api = apiOf(flags);
  const projects = await api.listProjects();
  const lists = projects.map(({ slug }) => api.listWrongResults({ slug, id, limit: 10_000 }));
  await printList(
    (await Promise.all(lists)).flat(),
    flags,
    ({ bagId, bagName, index, hostId, verdict }) =>
      `Bag ${bagId}, ${bagName}, task ${index}: ${verdict} on host ${hostId}`,
    `No result of host ${id}'s owner has lost a vote in your projects.`,
  );
}

export async function setTrust(
  id: number,
  trusted: boolean,
  flags: Flags & { project?: string },
): Promise<void> {
  const api = apiOf(flags);
  const body = { trusted };
  const isEverywhere = flags.project === undefined && !(await api.getSession()).account;
  const slug = isEverywhere ? undefined : await chosenProject(flags);
  await (slug ? api.setHostTrustInProject({ slug, id, body }) : api.setHostTrust({ id, body }));
  const where = slug ?? 'every project';
  if (trusted) return say(`Host ${id}'s results are accepted in ${where} with no second vote.`);
  say(`Host ${id} has no grant of trust for ${where}. A host that is signed in stays trusted.`);
  for (const host of await api.listHosts({ id })) say(lineOf(host));
}

export async function ban(hostId: number, flags: Flags & { yes?: boolean }): Promise<void> {
  const api = apiOf(flags);
  const { id, standing } = await ownerOf(hostId, flags);
  if (standing === 'banned') return say(`Owner ${id} is banned already.`);
  const effect = await api.getBanEffect({ id });
  for (const line of describeBan(effect)) say(line);
  if (!flags.yes) throw new Refusal(`Nobody was banned. To ban owner ${id}, add --yes.`);
  await api.setBan({ id, body: { banned: true } });
  say(`Banned owner ${id}, with ${countOf(effect.hostIds.length, 'host')}.`);
}

export async function unban(hostId: number, flags: Flags): Promise<void> {
  const { id } = await ownerOf(hostId, flags);
  await apiOf(flags).setBan({ id, body: { banned: false } });
  say(`Owner ${id} is not banned. Rows that were recalled still run again.`);
}
