import { useQueryClient } from '@tanstack/react-query';
import { type SyntheticEvent, useState } from 'react';
import { labelOf } from '../wording/labels.ts';
import { changesIn, clashesWith, type Edits, rebased, type Values } from './edits.ts';
import { useSoleMutation } from './use-sole-mutation.ts';

interface Subject<Fields extends Values> {
  /** The server's values as they were last read. A field that is not edited follows them. */
  stored: Fields;
  /** Asks the server again. Undefined means that the thing is gone. A form for a new thing has none. */
  reread?(): Promise<Fields | undefined>;
  /** `all` is the latest values with the changes made. */
  save(changes: Partial<Fields>, all: Fields): Promise<unknown>;
}

export interface Edit<Fields extends Values> {
  values: Fields;
  /** The properties that tie a control to its field. */
  control(name: keyof Fields & string): {
    name: string;
    value: string;
    onChange(event: { target: { value: string } }): void;
  };
  submit(event: SyntheticEvent): void;
  discard(): void;
  isChanged: boolean;
  isSaving: boolean;
  isSaved: boolean;
  error: Error | null;
}

function clashError(names: readonly string[], latest: Values): Error {
  const changes = names.map((name) =>
    latest[name] ? `${labelOf(name)} to “${latest[name]}”` : `${labelOf(name)} to nothing`,
  );
  return new Error(
    `Someone changed ${changes.join(' and ')} while you were editing, so nothing was saved. Press the button again to replace that with yours.`,
  );
}

/** A form that saves only what was edited in it, and asks before it replaces a colleague's edit. */
export function useEdit<Fields extends Values>({
  stored,
  reread,
  save,
}: Subject<Fields>): Edit<Fields> {
  const queryClient = useQueryClient();
  const [edits, setEdits] = useState<Edits>({});
  const saving = useSoleMutation({
    async mutationFn(sent: Edits): Promise<void> {
      const latest = reread ? await reread() : stored;
      if (!latest)
        throw new Error('Someone removed or renamed this meanwhile, so nothing was saved.');
      const clashes = clashesWith(sent, latest);
      if (clashes.length > 0) {
        setEdits((now) => rebased(now, latest));
        void queryClient.invalidateQueries();
        throw clashError(clashes, latest);
      }
      const changes = changesIn(sent);
      await save(changes as Partial<Fields>, { ...latest, ...changes });
      await queryClient.invalidateQueries();
      // What was typed while the request was on its way stays in the form.
      const unsent = (now: Edits): [string, Edits[string]][] =>
        Object.entries(now).filter(([name, edit]) => edit !== sent[name]);
      setEdits((now) => rebased(Object.fromEntries(unsent(now)), { ...latest, ...changes }));
    },
  });
  const shown = (name: string): string => edits[name]?.value ?? stored[name] ?? '';

  return {
    values: Object.fromEntries(Object.keys(stored).map((name) => [name, shown(name)])) as Fields,
    control: (name) => ({
      name,
      value: shown(name),
      onChange({ target: { value } }): void {
        if (!saving.isPending) saving.reset();
        setEdits((now) => ({
          ...now,
          [name]: { was: now[name]?.was ?? stored[name] ?? '', value },
        }));
      },
    }),
    submit(event): void {
      event.preventDefault();
      saving.mutate(edits);
    },
    discard: () => setEdits({}),
    isChanged: Object.keys(changesIn(edits)).length > 0,
    isSaving: saving.isPending,
    isSaved: saving.isSuccess,
    error: saving.error,
  };
}
