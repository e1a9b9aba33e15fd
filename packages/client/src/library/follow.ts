import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { Unavailable } from '../connection/faults.ts';
import { hasEnded, Lines, OUTAGE_MINUTES, pollMs } from '../results/feeds.ts';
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
  client: Pick<Client, 'api' | 'results'>,
  bagId: number,
  { onProgress = sayNoticesOnce(), signal }: Watching,
): AsyncGenerator<Row<Input, Output>, void> {
  const lines = new Lines(client);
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
          yield JSON.parse(line);
        }
      }
      // An outage ends only once rows have come. If a status ended it, a download that always
      // breaks would be tried for ever.
      awaySince = undefined;
      if (bag.state === 'cancelled') throw new Refusal(`Bag ${bagId} was cancelled.`);
      if (hasEnded(bag)) return;
    } catch (error) {
      // A server that has never answered is more likely a wrong address than an outage.
      if (!(error instanceof Unavailable) || createdAt === undefined) throw error;
      awaySince ??= performance.now();
      if (performance.now() - awaySince > OUTAGE_MINUTES * 60_000) throw error;
    }
  }
}
