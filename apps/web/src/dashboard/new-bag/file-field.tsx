import prettyBytes from 'pretty-bytes';
import type { ChangeEvent, ReactNode } from 'react';
import { countOf } from '../../design/numbers.ts';
import { Field } from '../layout/field.tsx';
import { type Chosen, filesOfFolder } from './chosen.ts';

type Props<Kept extends Chosen> = {
  label: string;
  hint: ReactNode;
  multiple?: boolean;
  /** The endings that the browser's file chooser offers first. */
  accept?: string;
  /** If it also takes a whole folder: the name of that control. */
  folders?: string;
  files: Kept[];
  onChange: (files: (Kept | File)[]) => void;
};

export const APP_ENDINGS = '.js,.ts,.mjs,.mts,.py,.R,.r,.c,.cc,.cpp,.cxx,.wasm';

/** More than this are shown as one line. */
const LISTED_FILES = 8;

export function FileField<Kept extends Chosen>(props: Props<Kept>): ReactNode {
  const { label, hint, multiple, accept, folders, files, onChange } = props;
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const picked = [...(target.files ?? [])];
    const chosen = target.webkitdirectory ? filesOfFolder(picked) : picked;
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
          {folders && (
            <div className="drop-zone folder">
              <input
                type="file"
                aria-label={folders}
                {...{ webkitdirectory: '' }}
                onChange={choose}
              />
              <strong aria-hidden="true">Choose a folder</strong>
            </div>
          )}
          {(files.length > LISTED_FILES ? [files] : files.map((file) => [file])).map((group) => (
            <Listed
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

function Listed({ files, onRemove }: { files: Chosen[]; onRemove: () => void }): ReactNode {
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
