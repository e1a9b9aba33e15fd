import type { ServerFlags } from '@tabgrid/client/connection';
import { apiOf } from '@tabgrid/client/connection';
import {
  countOf,
  describeDeletion,
  type ProjectChanges,
  type ProjectStatus,
  Refusal,
} from '@tabgrid/core';
import { print, say, writeData } from '../terminal.ts';

function lineOf({ slug, name, tickets, runningBags, embedSites }: ProjectStatus): string {
  const line = `${slug}: ${name}, with ${countOf(tickets, 'ticket')} and ${countOf(runningBags, 'running bag')}`;
  return embedSites.length > 0 ? `${line}; may be embedded on ${embedSites.join(', ')}` : line;
}

/** The slug of the project that `--project` names, or of the caller's first. */
export async function chosenProject(flags: ServerFlags & { project?: string }): Promise<string> {
  const slugs = (await apiOf(flags).listProjects()).map(({ slug }) => slug);
  if (slugs.length === 0) throw new Refusal('You are in no project. Ask for an invitation.');
  const chosen = slugs.find((slug) => (flags.project ?? slug) === slug);
  if (chosen) return chosen;
  throw new Refusal(`You have no project ${flags.project}, only ${slugs.join(', ')}.`);
}

export async function listProjects(flags: ServerFlags & { json?: boolean }): Promise<void> {
  const projects = await apiOf(flags).listProjects();
  if (flags.json) return writeData(`${JSON.stringify(projects)}\n`);
  for (const project of projects) print(lineOf(project));
}

export async function saveProject(
  how: 'add' | 'set',
  slug: string,
  flags: ServerFlags & ProjectChanges & { embedSite?: string[] | false },
): Promise<void> {
  const { server, token, embedSite, ...given } = flags;
  const changes = { ...given, embedSites: embedSite === false ? [] : embedSite };
  const api = apiOf({ server, token });
  const saving =
    how === 'add'
      ? api.addProject({ body: { slug, ...changes } })
      : api.changeProject({ slug, body: changes });
  say(lineOf(await saving));
}

export async function leaveProject(slug: string, flags: ServerFlags): Promise<void> {
  await apiOf(flags).leaveProject({ slug });
  say(`You have left ${slug}. To come back, ask one of its owners for an invitation.`);
}

export async function deleteProject(
  slug: string,
  flags: ServerFlags & { yes?: boolean },
): Promise<void> {
  const api = apiOf(flags);
  const contents = await api.getProjectContents({ slug });
  if (contents.obstacle) throw new Refusal(contents.obstacle);
  for (const sentence of describeDeletion(contents)) say(sentence);
  if (!flags.yes) throw new Refusal(`Nothing was deleted. To delete ${slug}, add --yes.`);
  await api.deleteProject({ slug, bags: contents.bags });
  say(`Deleted the project ${slug}.`);
}

export async function setTickets(
  bagId: number,
  tickets: number,
  flags: ServerFlags,
): Promise<void> {
  const bag = await apiOf(flags).changeBag({ id: bagId, body: { tickets } });
  say(`Bag ${bag.id}, ${bag.name}, has ${countOf(bag.tickets, 'ticket')}.`);
}
