// What a form holds beside the server's values: only the fields that were edited.

export type Values = Record<string, string>;

/** `was` is the value that the person saw when they began to edit the field. */
export type Edits = Record<string, { was: string; value: string }>;

export function changesIn(edits: Edits): Values {
  const changed = Object.entries(edits).filter(([, { was, value }]) => value !== was);
  return Object.fromEntries(changed.map(([name, { value }]) => [name, value]));
}

/** The edited fields to which someone else has since given another value. */
export function clashesWith(edits: Edits, latest: Values): string[] {
  return Object.keys(changesIn(edits)).filter(
    (name) => latest[name] !== edits[name]?.was && latest[name] !== edits[name]?.value,
  );
}

/** The same edits, as if they had been made with the latest values in view. */
export function rebased(edits: Edits, latest: Values): Edits {
  const changes = Object.entries(changesIn(edits));
  return Object.fromEntries(
    changes.map(([name, value]) => [name, { was: latest[name] ?? '', value }]),
  );
}
