// What `import ... from 'tabgrid'` gives.
import { Client } from '../client/client.ts';
import { serverUrl } from '../flags.ts';
import type * as api from './api.ts';
import { follow } from './follow.ts';
import { extend, submit } from './send.ts';

export const connect: typeof api.connect = ({ server, token } = {}) => {
  const client = new Client({
    server: server === undefined ? undefined : serverUrl(server),
    token,
  });
  const grid: api.Grid = {
    bag: (id) => ({
      id,
      status: () => client.status(id),
      results: (options = {}) => follow(client, id, options),
      extend: (inputs) => extend(client, id, inputs),
      cancel: async () => void (await client.act(id, 'cancel')),
      delete: () => client.deleteBag(id),
    }),
    submit: async (app, inputs, settings = {}) =>
      grid.bag(await submit(client, app, inputs, settings)),
    async *map(app, inputs, { onProgress, signal, ...settings } = {}) {
      signal?.throwIfAborted();
      const bag = await grid.submit(app, inputs, settings);
      let ended = false;
      try {
        yield* bag.results({ onProgress, signal });
        ended = true;
      } finally {
        // It may have ended meanwhile, and a refusal must not hide why the loop was left.
        if (!ended) await bag.cancel().catch(() => {});
      }
    },
  };
  return grid;
};
