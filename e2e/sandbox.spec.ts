import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from './testing/fixtures.ts';

const test = base.extend({
  /** A loopback server that would answer anyone, and counts its connections. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  listener: async ({}, use) => {
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    const server = createServer((_, response) => response.writeHead(200, headers).end());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const listener = { url: `http://127.0.0.1:${server.address().port}/`, connections: 0 };
    server.on('connection', () => listener.connections++);
    await use(listener);
    server.closeAllConnections();
    server.close();
  },
});

/** Tries each way out, and returns the names of those that worked. */
const PROBE = `async function probe({ url }) {
  const event = (target, success) =>
    new Promise((resolve, reject) => {
      target.addEventListener(success, resolve);
      target.addEventListener('error', reject);
    });
  const ways = {
    fetch: () => fetch(url, { mode: 'no-cors' }),
    xhr() {
      const request = new XMLHttpRequest();
      request.open('GET', url);
      request.send();
      return event(request, 'load');
    },
    webSocket: () => event(new WebSocket(url.replace('http', 'ws')), 'open'),
    eventSource: () => event(new EventSource(url), 'open'),
    importScripts: () => importScripts(url),
    import: () => new Function('url', 'return import(url)')(url),
    font: () => new FontFace('f', 'url(' + url + ')').load(),
    webTransport: () => WebTransport.name,
    worker: () => event(new Worker('data:text/javascript,postMessage(1)'), 'message'),
    broadcast: () => new BroadcastChannel('c').close(),
    indexedDB: () => event(indexedDB.open('probe'), 'success'),
    caches: () => caches.open('probe'),
    files: () => navigator.storage.getDirectory(),
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways)) {
    await Promise.resolve().then(way).then(() => worked.push(name), () => {});
  }
  return worked;
}`;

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

  // The control: the same probe in an ordinary worker. The listener is no socket, stream or font.
  await page.goto(listener.url);
  const source = `(${PROBE})({ url: location.origin + '/' }).then(postMessage)`;
  const worked = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((resolve) =>
      worker.addEventListener('message', ({ data }) => resolve(data)),
    );
  }, source);
  expect(worked.join(' ')).toBe(
    'fetch xhr importScripts import webTransport worker broadcast indexedDB caches files',
  );
  expect(listener.connections).toBeGreaterThan(0);
});
