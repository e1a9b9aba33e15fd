// Drafts are kept in this browser, so that they outlast a reload or a link away.
import { type IDBPDatabase, openDB } from 'idb';
import { use, useEffect, useMemo, useState } from 'react';
import { SessionContext } from '../session/access.tsx';

const STORE = 'drafts';
let opening: Promise<IDBPDatabase> | undefined;

/** A browser that keeps nothing still has a form that works. */
function withDrafts<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  const open = async (): Promise<IDBPDatabase> =>
    openDB('tabgrid-drafts', 1, { upgrade: (database) => void database.createObjectStore(STORE) });
  opening ??= open();
  return opening.then(work).catch(() => undefined);
}

export function forgetDrafts(): Promise<void> {
  return withDrafts((database) => database.clear(STORE));
}

export interface SavedDraft<Value> {
  /** Undefined until the browser has been asked. */
  draft?: Value;
  /** It differs from the blank form. */
  isChanged: boolean;
  edit(change: Partial<Value>): void;
  discard(): void;
}

/** `name` tells this form from the others. Each account has its own drafts. */
export function useSavedDraft<Value extends object>(name: string, blank: Value): SavedDraft<Value> {
  const key = JSON.stringify([use(SessionContext).account?.email, name]);
  // Only what was edited is kept, so a release with more fields opens the draft too.
  const [changes, setChanges] = useState<Partial<Value>>();
  const isChanged = Object.keys(changes ?? {}).length > 0;
  useEffect(() => {
    void withDrafts((database) => database.get(STORE, key)).then((saved) =>
      setChanges((old) => old ?? saved ?? {}),
    );
  }, [key]);
  useEffect(() => {
    if (isChanged) void withDrafts((database) => database.put(STORE, changes, key));
  }, [key, changes, isChanged]);
  return {
    draft: useMemo(() => changes && { ...blank, ...changes }, [blank, changes]),
    isChanged,
    edit: (change) => setChanges((old) => ({ ...old, ...change })),
    discard(): void {
      setChanges({});
      void withDrafts((database) => database.delete(STORE, key));
    },
  };
}
