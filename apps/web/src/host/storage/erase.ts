import { Refused, request } from '../sync/request.ts';
import type { BrowserStore } from './browser-store.ts';
import type { Identity } from './database.ts';
import { storageIsDenied } from './denial.ts';

const PATIENCE_MS = 10_000;

/** Rejects if the server may still know the name, since only this identity can remove it. */
export async function forgetOnServer(identity: Identity | undefined): Promise<void> {
  if (!identity) return;
  await request('/host', {
    method: 'DELETE',
    headers: { authorization: `Bearer ${identity.token}` },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error) => {
    if (!(error instanceof Refused && error.disowned)) throw error;
  });
}

export async function emptyStorage(storage: BrowserStore): Promise<void> {
  if (await storageIsDenied) return;
  await storage.use((database) => {
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names, 'readwrite');
    const clearing = names.map((name) => transaction.objectStore(name).clear());
    return Promise.all([...clearing, transaction.done]);
  });
}
