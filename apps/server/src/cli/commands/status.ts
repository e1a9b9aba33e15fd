import { summaryOf } from '../bag-text.ts';
import { Client } from '../client/client.ts';
import type { ServerFlags } from '../client/target.ts';
import { print, say, writeData } from '../terminal.ts';

export async function status(
  bagId: number | undefined,
  flags: ServerFlags & { json?: boolean },
): Promise<void> {
  const client = new Client(flags);
  const found = await (bagId === undefined ? client.bags() : client.status(bagId));
  if (flags.json) return writeData(`${JSON.stringify(found)}\n`);

  if (Array.isArray(found)) {
    if (found.length === 0) say('There are no bags yet. Make one with `tabgrid submit`.');
    for (const bag of found) print(summaryOf(bag));
  } else {
    print(summaryOf(found));
    for (const { message } of found.notices) print(message);
  }
}
