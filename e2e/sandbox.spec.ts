import { test as base, expect } from './testing/fixtures.ts';
import { listener, PROBE, probeUnconfined } from './testing/probe.ts';

const test = base.extend({ listener });

test('an app reaches no network, no storage and no further thread', async ({
  listener,
  server,
  volunteer,
  page,
}) => {
  await volunteer();
  const bag = await server.submit(`export default ${PROBE}`, [{ url: listener.url }]);
  expect((await server.finished(bag))[0].output).toEqual([]);
  expect(listener.connections).toBe(0);

  // The listener is no socket, stream or font.
  const worked = await probeUnconfined(page, listener.url);
  expect(worked.join(' ')).toBe(
    'fetch xhr importScripts import webTransport worker broadcast indexedDB caches files',
  );
  expect(listener.connections).toBeGreaterThan(0);
});
