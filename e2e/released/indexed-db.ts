// Copies a host's IndexedDB to JSON and back. A profile folder would tie a fixture to one browser's
// version and to the server's port.
import type { Page } from '@playwright/test';

export interface IndexedDbDump {
  version: number;
  /** Each store's records, by key. A value that JSON lacks is tagged, as in `{$bytes: BASE64}`. */
  stores: Record<string, Record<string, unknown>>;
}

/** Reads every store in one transaction, so the page may be computing meanwhile. */
export function dumpIndexedDb(page: Page): Promise<IndexedDbDump> {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    async function encode(value) {
      if (value === undefined) return { $undefined: true };
      if (value === null || typeof value !== 'object') return value;
      if (value instanceof Uint8Array) return { $bytes: base64(value) };
      if (value instanceof Blob) {
        return { $blob: base64(new Uint8Array(await value.arrayBuffer())), type: value.type };
      }
      if (value instanceof Map) return { $map: await encode([...value]) };
      if (Array.isArray(value)) return Promise.all(value.map(encode));
      if (value.constructor !== Object) throw new Error(`A dump cannot hold ${value}.`);
      const values = await encode(Object.values(value));
      return Object.fromEntries(Object.keys(value).map((key, i) => [key, values[i]]));
    }

    const database = await settled(indexedDB.open('tabgrid'));
    const names = [...database.objectStoreNames];
    const reading = database.transaction(names);
    const stores = await Promise.all(
      names.map(async (name) => {
        const store = reading.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
        return [name, Object.fromEntries(keys.map((key, i) => [key, values[i]]))];
      }),
    );
    database.close();
    return { version: database.version, stores: await encode(Object.fromEntries(stores)) };
  });
}

/** Makes the database at the dump's version, from a blank page of the server's origin. */
export async function plantIndexedDb(page: Page, origin: string, dump: IndexedDbDump) {
  const blank = `${origin}/blank`;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
  await page.unroute(blank);
  await page.evaluate(({ version, stores }) => {
    const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    function decode(value) {
      if (value === null || typeof value !== 'object') return value;
      if (Array.isArray(value)) return value.map(decode);
      if ('$undefined' in value) return undefined;
      if ('$map' in value) return new Map(decode(value.$map));
      if ('$bytes' in value) return bytes(value.$bytes);
      if ('$blob' in value) return new Blob([bytes(value.$blob)], { type: value.type });
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, decode(each)]));
    }

    return new Promise((resolve, reject) => {
      const request = indexedDB.open('tabgrid', version);
      request.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of Object.entries(records)) store.put(decode(value), key);
        }
      };
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = () => reject(request.error);
    });
  }, dump);
}
