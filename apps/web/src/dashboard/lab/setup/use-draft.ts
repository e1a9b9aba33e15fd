import { useState } from 'react';
import { z } from 'zod';
import type { Settings } from '../experiment.ts';

/** What the Lab's form holds. */
const Draft = z.object({
  /** The name of the chosen source, or null for the reader's own scenario. */
  chosen: z.string().nullable(),
  /** Kept while an example is looked at, so that choosing one loses no edits. */
  own: z.string().optional(),
  settings: z.object({
    policies: z.array(z.string()),
    verify: z.string(),
    handover: z.boolean(),
    seeds: z.number().catch(1),
  }) satisfies z.ZodType<Settings>,
});
export type Draft = z.infer<typeof Draft>;

/** The drafts that the browser refused to store. These outlast a link, but not a reload. */
const unstored = new Map<string, Draft>();

function load(key: string): Draft | undefined {
  try {
    return unstored.get(key) ?? Draft.parse(JSON.parse(sessionStorage[key]));
  } catch {
    return undefined;
  }
}

function store(key: string, draft: Draft): void {
  unstored.set(key, draft);
  try {
    // If the new draft does not fit, a reload must not bring an older one back.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(draft));
    unstored.delete(key);
  } catch {}
}

/** A draft lasts as long as its tab, so a bag's replay that is opened another day starts afresh. */
export function useDraft(
  key: string,
  initial: Draft,
): { draft: Draft; isStored: boolean; edit: (change: Partial<Draft>) => void } {
  const [draft, setDraft] = useState(() => load(key) ?? initial);
  function edit(change: Partial<Draft>): void {
    const next = { ...(load(key) ?? draft), ...change };
    store(key, next);
    setDraft(next);
  }
  return { draft, isStored: !unstored.has(key), edit };
}
