import pTimeout from 'p-timeout';
import { Refused, request } from '../sync/request.ts';
import type { BrowserStore } from './browser-store.ts';
import { type Identity, ONLY } from './database.ts';
import { storageIsDenied } from './denial.ts';

const PATIENCE_MS = 10_000;

/** Rejects if the server may still know the name, since only this identity can remove it. */
async function forget({ token }: Identity): Promise<void> {
  try {
    const { status } = await request('/host', {
      method: 'DELETE',
      headers: { authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A captive portal or a proxy may answer 200, so only the server's own 204 counts.
    if (status !== 204) throw new Error('Something other than the server answered.');
  } catch (error) {
    if (!(error instanceof Refused && error.disowned)) throw error;
  }
}

/** Storage that cannot be read is an error here: it may hold the only key to the volunteer's name. */
async function storedIdentity(storage: BrowserStore): Promise<Identity | undefined> {
  if (await storageIsDenied) return undefined;
  const reading = storage.use((database) => database.get('identity', ONLY));
  return pTimeout(reading, { milliseconds: PATIENCE_MS }).catch((cause) => {
    throw new Error('This browser’s storage cannot be read.', { cause });
  });
}

/** Forgets the identity in use and the stored one. Resolves to whether there was any. */
export async function forgetOnServer(
  storage: BrowserStore,
  inUse: Identity | undefined,
): Promise<boolean> {
  if (inUse) await forget(inUse);
  const stored = await storedIdentity(storage);
  if (stored && stored.token !== inUse?.token) await forget(stored);
  return Boolean(inUse ?? stored);
}

export async function emptyStorage(storage: BrowserStore): Promise<void> {
  const isDenied = await storageIsDenied;
  storage.removeNotes();
  if (isDenied) return;
  await storage.use((database) => {
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names, 'readwrite');
    const clearing = names.map((name) => transaction.objectStore(name).clear());
    return Promise.all([...clearing, transaction.done]);
  });
}
