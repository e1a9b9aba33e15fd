import prettyBytes from 'pretty-bytes';
import type { ChangeEvent, ReactNode } from 'react';
import { Field } from '../layout/field.tsx';

type Props = {
  label: string;
  hint: ReactNode;
  multiple?: boolean;
  files: File[];
  onChange: (files: File[]) => void;
};

export function FileField({ label, hint, multiple, files, onChange }: Props): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = [...(target.files ?? [])];
    const kept = files.filter((file) => !chosen.some(({ name }) => name === file.name));
    onChange(multiple ? [...kept, ...chosen] : chosen);
    // Otherwise choosing the same file again, after mending it, would change nothing.
    target.value = '';
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <div className="drop-zone">
            <input {...control} type="file" multiple={multiple} onChange={choose} />
            <span aria-hidden="true">
              <strong>{multiple ? 'Choose files' : 'Choose a file'}</strong> or drop{' '}
              {multiple ? 'them' : 'it'} here
            </span>
          </div>
          {files.map((file) => (
            <p key={file.name} className="chosen-file">
              <strong>{file.name}</strong>
              <span className="soft">{prettyBytes(file.size)}</span>
              <button
                type="button"
                aria-label={`Remove ${file.name}`}
                onClick={() => onChange(files.filter((other) => other !== file))}
              >
                Remove
              </button>
            </p>
          ))}
        </>
      )}
    </Field>
  );
}
