import prettyBytes from 'pretty-bytes';
import type { ChangeEvent, ReactNode } from 'react';
import { countOf } from '../../design/numbers.ts';
import { Field } from '../layout/field.tsx';

type Props = {
  label: string;
  hint: ReactNode;
  multiple?: boolean;
  /** The endings that the browser's file chooser offers first. */
  accept?: string;
  files: File[];
  onChange: (files: File[]) => void;
};

export const APP_ENDINGS = '.js,.ts,.mjs,.mts,.py,.R,.r,.wasm';

/** More than this are shown as one line. */
const LISTED_FILES = 8;

export function FileField({ label, hint, multiple, accept, files, onChange }: Props): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = [...(target.files ?? [])];
    const names = new Set(chosen.map(({ name }) => name));
    const kept = files.filter(({ name }) => !names.has(name));
    onChange(multiple ? [...kept, ...chosen] : chosen);
    // Otherwise choosing the same file again, after mending it, would change nothing.
    target.value = '';
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <div className="drop-zone">
            <input {...control} type="file" accept={accept} multiple={multiple} onChange={choose} />
            <span aria-hidden="true">
              <strong>{multiple ? 'Choose files' : 'Choose a file'}</strong> or drop{' '}
              {multiple ? 'them' : 'it'} here
            </span>
          </div>
          {(files.length > LISTED_FILES ? [files] : files.map((file) => [file])).map((group) => (
            <Chosen
              key={group[0]?.name}
              files={group}
              onRemove={() =>
                onChange(group === files ? [] : files.filter((file) => file !== group[0]))
              }
            />
          ))}
        </>
      )}
    </Field>
  );
}

function Chosen({ files, onRemove }: { files: File[]; onRemove: () => void }): ReactNode {
  const name = files.length === 1 ? files[0]?.name : countOf(files.length, 'file');
  return (
    <p className="chosen-file">
      <strong>{name}</strong>
      <span className="soft">{prettyBytes(files.reduce((sum, { size }) => sum + size, 0))}</span>
      <button
        type="button"
        className="link-button"
        aria-label={`Remove ${name}`}
        onClick={onRemove}
      >
        Remove
      </button>
    </p>
  );
}
