import type { DeviceLink, LinkPreview, Naming } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { useSend } from './queries.ts';

function differs({ own, other }: LinkPreview): boolean {
  return own.name !== other.name || own.team !== other.team;
}

/** Links at once, unless a name or a team would be lost. The volunteer then chooses which stays. */
export function EnterCode({ token }: { token: string }): ReactNode {
  const [code, setCode] = useState('');
  const preview = useSend<LinkPreview>('POST', '/host/link-preview', token);
  const link = useSend<Naming>('POST', '/host/link', token);
  const isPending = preview.isPending || link.isPending;
  const error = preview.error ?? link.error;

  function join(keep?: DeviceLink['keep']): void {
    preview.reset();
    link.mutate({ code, keep }, { onSuccess: () => setCode('') });
  }

  function submit(): void {
    if (isPending) return;
    link.reset();
    preview.mutate({ code }, { onSuccess: (found) => differs(found) || join() });
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="entries">
        <label>
          Code from another device
          <input
            required
            value={code}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            readOnly={isPending}
            onChange={({ target }) => {
              setCode(target.value);
              preview.reset();
            }}
          />
        </label>
        <button type="submit" className="button">
          Link
        </button>
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <div role="status">
        {preview.data && differs(preview.data) && (
          <NameChoice {...preview.data} onChoose={join} onCancel={preview.reset} />
        )}
        {link.data && (
          <Notice tone="good">
            This device is linked. Your devices now count as <Named {...link.data} />.
          </Notice>
        )}
      </div>
    </form>
  );
}

type ChoiceProps = LinkPreview & { onChoose(keep: DeviceLink['keep']): void; onCancel(): void };

function NameChoice({ onChoose, onCancel, ...namings }: ChoiceProps): ReactNode {
  return (
    <div className="stack name-choice">
      <p>The two devices differ in name or team. Which should both have from now on?</p>
      {(['own', 'other'] as const).map((keep) => (
        <button key={keep} type="button" className="button" onClick={() => onChoose(keep)}>
          <span>
            Link as <Named {...namings[keep]} />
          </span>
        </button>
      ))}
      <button type="button" className="button" onClick={onCancel}>
        Do not link
      </button>
    </div>
  );
}

function Named({ name, team }: Naming): ReactNode {
  return (
    <>
      {name === null ? 'one volunteer' : <bdi>{name}</bdi>}
      {team !== null && (
        <>
          , in the team <bdi>{team}</bdi>
        </>
      )}
    </>
  );
}
