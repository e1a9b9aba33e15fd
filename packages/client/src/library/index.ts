// What `import ... from 'tabgrid'` gives.
import { Client } from '../connection/client.ts';
import { originOf } from '../connection/target.ts';
import { saveArchive } from '../results/save-files.ts';
import { reproduceArchive } from '../submit/send.ts';
import { say } from '../terminal.ts';
import type * as api from './api.ts';
import { follow } from './follow.ts';
import { fetchFile, saveExport } from './save.ts';
import { extend, retry, submit } from './send.ts';

/** `submitted` holds the bag's own `fileColumns`, where the script has just given them. */
function bagOf<Input, Output>(
  client: Client,
  id: number,
  submitted: api.RowSettings = {},
  reading: string[] = [],
): api.Bag<Input, Output> {
  return {
    id,
    reading,
    status: () => client.api.getBag({ id }),
    results: (options = {}) => follow(client, id, options),
    file: (file) => fetchFile(client, id, file),
    save: (path, options = {}) => saveExport(client, id, path, options),
    extend: (inputs, settings) =>
      extend(client, id, inputs, { fileColumns: submitted.fileColumns, ...settings }),
    retry: (mending = {}) => retry(client, id, mending),
    summary: ({ by = [], of } = {}) =>
      client.api.summariseResults({ id, by: JSON.stringify(by), of: of && JSON.stringify(of) }),
    source: async () => (await client.api.getBagSource({ id })).app.source,
    methods: async () => (await client.api.getMethods({ id })).text,
    archive: (path) => saveArchive(client, id, path),
    comparison: () => client.api.compareWithArchive({ id }),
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
    reproduce: async (path, settings = {}) =>
      bagOf(client, (await reproduceArchive(client, path, settings)).id),
    async submit(app, inputs, options = {}) {
      // A script may give the options of `map` here too. Any other unknown name is refused.
      const {
        onProgress,
        signal,
        unordered,
        provenance,
        resultFolder,
        ...settings
      }: api.Settings & api.Watching = options;
      const { id, reading = [] } = await submit(client, app, inputs, settings);
      // The first sentence only lists the columns.
      if (!onProgress) for (const note of reading.slice(1)) say(`Bag ${id}: ${note}`);
      return bagOf(client, id, settings, reading);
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
