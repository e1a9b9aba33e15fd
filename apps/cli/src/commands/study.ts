import { Client, type ServerFlags } from '@tabgrid/client/connection';
import { saveArchive } from '@tabgrid/client/save-files';
import { reproduceArchive, retryBag } from '@tabgrid/client/submit';
import { Refusal } from '@tabgrid/core';
import { stringify } from 'csv-stringify/sync';
import { madeText, summaryOf } from '../bag-text.ts';
import { print, say, writeData } from '../terminal.ts';
import { awaitEnd } from '../watch/watch-bag.ts';

export async function retry(
  id: number,
  flags: ServerFlags & { app?: string; reduce?: string },
): Promise<void> {
  const bag = await retryBag(new Client(flags), id, flags);
  for (const sentence of bag.reading ?? []) say(sentence);
  say(summaryOf(bag));
}

export async function source(
  id: number,
  name: string | undefined,
  flags: ServerFlags,
): Promise<void> {
  const client = new Client(flags);
  const { app, reduce } = await client.api.getBagSource({ id });
  const files = [...app.source, ...(reduce?.source ?? [])];
  if (files.length === 0)
    throw new Refusal(`Bag ${id} is from a release that did not keep sources.`);
  const listed = `Bag ${id} has ${[...new Set(files.map((file) => file.name))].join(', ')}.`;
  const file = files.find((each) => (name ?? each.name) === each.name);
  if (!file) throw new Refusal(`${listed} It has no ${name}.`);
  for await (const bytes of client.download(id, file.hash)) await writeData(bytes);
  if (files.length > 1 && name === undefined) say(listed);
}

export async function summary(
  id: number,
  flags: ServerFlags & { by?: string[]; of?: string[]; json?: boolean },
): Promise<void> {
  const query = {
    id,
    by: JSON.stringify(flags.by ?? []),
    of: flags.of && JSON.stringify(flags.of),
  };
  const found = await new Client(flags).api.summariseResults(query);
  for (const note of found.notes) say(note);
  if (flags.json) return writeData(`${JSON.stringify(found)}\n`);
  const parts = ['count', 'mean', 'low', 'high'] as const;
  const header = [
    ...found.by,
    'rows',
    ...found.of.flatMap((name) => parts.map((part) => `${name}.${part}`)),
  ];
  const rows = found.groups.map(({ key, rows, statistics }) => [
    ...key,
    rows,
    ...statistics.flatMap((each) => parts.map((part) => each[part])),
  ]);
  await writeData(
    stringify([header, ...rows], { escape_formulas: true, cast: { boolean: String } }),
  );
}

export async function archive(id: number, file: string, flags: ServerFlags): Promise<void> {
  const client = new Client(flags);
  await saveArchive(client, id, file);
  say(`Saved bag ${id} to ${file}. For the paper's methods:`);
  print((await client.api.getMethods({ id })).text);
}

type ArchiveFlags = ServerFlags & { archive?: string; name?: string; project?: string };

export async function reproduce(app: string | undefined, flags: ArchiveFlags): Promise<void> {
  const { archive: path, name, project, server, token, ...others } = flags;
  if (path === undefined) throw new Refusal('Give an app, or --archive FILE.');
  if (app !== undefined || Object.keys(others).length > 0)
    throw new Refusal(
      'An archive has its own app, rows and settings. Beside --archive, give only --name and --project.',
    );
  const client = new Client(flags);
  const made = await reproduceArchive(client, path, { name, project });
  say(madeText(made));
  print(String(made.id));
  say(summaryOf(await awaitEnd(client, made)));
  const { isSame, message } = await client.api.compareWithArchive({ id: made.id });
  if (!isSame) throw new Refusal(message);
  say(message);
}
