// What `import ... from 'tabgrid'` gives.
import { Client } from '../connection/client.ts';
import { originOf } from '../connection/target.ts';
import type * as api from './api.ts';
import { follow } from './follow.ts';
import { extend, submit } from './send.ts';

/** `submitted` holds the bag's own `fileColumns`, where the script has just given them. */
function bagOf<Input, Output>(
  client: Client,
  id: number,
  submitted: api.RowSettings = {},
): api.Bag<Input, Output> {
  return {
    id,
    status: () => client.api.getBag({ id }),
    results: (options = {}) => follow(client, id, options),
    extend: (inputs, { fileColumns = submitted.fileColumns } = {}) =>
      extend(client, id, inputs, { fileColumns }),
    cancel: async () => void (await client.api.actOnBag({ id, action: 'cancel' })),
    delete: async () => void (await client.api.deleteBag({ id })),
  };
}

export const connect: typeof api.connect = ({ server, token } = {}) => {
  const client = new Client({
    server: server === undefined ? undefined : originOf(server, 'The server'),
    token,
  });
  const grid: api.Grid = {
    bag: (id) => bagOf(client, id),
    async submit(app, inputs, options = {}) {
      // A script may give the options of `map` here too. Any other unknown name is refused.
      const { onProgress, signal, ...settings }: api.Settings & api.Watching = options;
      return bagOf(client, await submit(client, app, inputs, settings), settings);
    },
    async *map(app, inputs, options = {}) {
      options.signal?.throwIfAborted();
      const bag = await grid.submit(app, inputs, options);
      let ended = false;
      try {
        yield* bag.results(options);
        ended = true;
      } finally {
        // The bag may have ended meanwhile. A refusal to cancel it must not hide why the loop was left.
        if (!ended) await bag.cancel().catch(() => {});
      }
    },
  };
  return grid;
};
