import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, readValue } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { Unavailable } from '../connection/faults.ts';
import { hasEnded, Lines, OUTAGE_MINUTES, pollMs, throughOutages } from '../results/feeds.ts';
import { saveFile } from '../results/save-files.ts';
import { say } from '../terminal.ts';
import type { Row, Status, Watching } from './api.ts';

function sayNoticesOnce(): (status: Status) => void {
  const said = new Set<string>();
  return ({ id, notices }) => {
    for (const { kind, message } of notices) {
      if (!said.has(kind)) say(`Bag ${id}: ${message}`);
      said.add(kind);
    }
  };
}

/** Yields no row twice and leaves none out, however often the connection breaks. */
export async function* follow<Input, Output>(
  client: Pick<Client, 'api' | 'results' | 'download'>,
  bagId: number,
  { onProgress = sayNoticesOnce(), signal, resultFolder, ...query }: Watching,
): AsyncGenerator<Row<Input, Output>, void> {
  const lines = new Lines(client, query);
  let createdAt: string | undefined;
  let awaySince: number | undefined;
  let waitMs = pollMs({ etaRange: null });
  for (; ; await sleep(waitMs, undefined, { signal }).catch(() => {})) {
    signal?.throwIfAborted();
    try {
      const bag = await client.api.getBag({ id: bagId });
      waitMs = pollMs(bag);
      createdAt ??= bag.createdAt;
      if (bag.createdAt !== createdAt)
        throw new Refusal(`The server came back with other data, and without this bag ${bagId}.`);
      onProgress(bag);
      for await (const some of lines.more(bag)) {
        awaySince = undefined;
        for (const line of some) {
          signal?.throwIfAborted();
          const row = readValue(line) as unknown as Row<Input, Output>;
          for (const file of row.files ?? []) {
            if (resultFolder === undefined) break;
            const save = (): Promise<string> =>
              saveFile(client, bagId, { ...file, index: row.index }, resultFolder);
            // These lines are not sent again, so an outage is waited out here.
            file.path = await throughOutages(save, { signal });
          }
          yield row;
        }
      }
      // An outage ends only once rows have come. If a status ended it, a download that always
      // breaks would be tried for ever.
      awaySince = undefined;
      if (bag.state === 'cancelled' && bag.hit === undefined)
        throw new Refusal(`Bag ${bagId} was cancelled.`);
      if (hasEnded(bag)) return;
    } catch (error) {
      // A server that has never answered is more likely a wrong address than an outage.
      if (!(error instanceof Unavailable) || createdAt === undefined) throw error;
      awaySince ??= performance.now();
      if (performance.now() - awaySince > OUTAGE_MINUTES * 60_000) throw error;
    }
  }
}
