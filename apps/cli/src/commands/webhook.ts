import { apiOf, type ServerFlags } from '@tabgrid/client/connection';
import { countOf, Refusal } from '@tabgrid/core';
import { print } from '../terminal.ts';
import { chosenProject } from './projects.ts';

type Flags = ServerFlags & { project?: string; stallMinutes?: number; remove?: boolean };

export async function webhook(url: string | undefined, flags: Flags): Promise<void> {
  const { stallMinutes, remove } = flags;
  if (remove && url !== undefined) throw new Refusal('Give an address or --remove, not both.');
  if (stallMinutes !== undefined && url === undefined)
    throw new Refusal('--stall-minutes needs the address too.');
  const api = apiOf(flags);
  const slug = await chosenProject(flags);
  if (remove) await api.removeWebhook({ slug });
  if (url !== undefined) await api.setWebhook({ slug, body: { url, stallMinutes } });
  const hook = await api.getWebhook({ slug });
  if (hook.url === null) return print(`The project ${slug} has no webhook.`);
  print(
    `${hook.url} hears when a bag of ${slug} ends, has rows recalled, or stalls for ${countOf(hook.stallMinutes ?? 0, 'minute')}.`,
  );
  if (hook.fault)
    print(`The latest message has not arrived, and will be sent again. ${hook.fault}`);
}
