import { once } from 'node:events';
import { createServer } from 'node:http';

/** A fixture: a loopback server that would answer anyone, and counts its connections. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
export async function listener({}, use) {
  const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
  const server = createServer((_, response) => response.writeHead(200, headers).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const counted = { url: `http://127.0.0.1:${server.address().port}/`, connections: 0 };
  server.on('connection', () => counted.connections++);
  await use(counted);
  server.closeAllConnections();
  server.close();
}

/** Tries each way out, and returns the names of those that worked. */
export const PROBE = `async function probe({ url }) {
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

/** The control: the probe in an ordinary worker of the listener's own page. */
export async function probeUnconfined(page, url: string): Promise<string[]> {
  await page.goto(url);
  const source = `(${PROBE})({ url: location.origin + '/' }).then(postMessage)`;
  return page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((resolve) =>
      worker.addEventListener('message', ({ data }) => resolve(data)),
    );
  }, source);
}
