import { faultInName, MAX_NAME_CODE_UNITS, type Profile, tidyName } from '@tabgrid/core';
import { type ReactNode, useId, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { useLeaderboard, useSend } from './queries.ts';

export function NameForm({ profile, token }: { profile: Profile; token: string }): ReactNode {
  // Only what was typed is sent, so a change made on another device is not undone.
  const [draft, setDraft] = useState<{ name?: string; team?: string }>({});
  const save = useSend('PATCH', '/host/profile', token);
  const teams = useLeaderboard('dailyCredit').data?.teams ?? [];
  const listId = useId();
  const [fault, setFault] = useState<string>();

  function submit(): void {
    if (save.isPending) return;
    const changes = Object.entries(draft).map(
      ([key, text]) => [key, tidyName(text) || null] as const,
    );
    const [first] = changes.flatMap(([key, name]) => {
      const found = name && faultInName(name);
      return found ? `The ${key === 'team' ? 'team’s name' : 'name'} ${found}.` : [];
    });
    setFault(first);
    if (first) save.reset();
    else save.mutate(Object.fromEntries(changes), { onSuccess: () => setDraft({}) });
  }

  const field = (key: 'name' | 'team', label: string, list?: string): ReactNode => (
    <label>
      {label}
      <input
        value={draft[key] ?? profile[key] ?? ''}
        placeholder="Optional"
        maxLength={MAX_NAME_CODE_UNITS}
        autoComplete="off"
        dir="auto"
        list={list}
        readOnly={save.isPending}
        onChange={({ target }) => setDraft({ ...draft, [key]: target.value })}
      />
    </label>
  );

  return (
    <form
      className="stack"
      aria-label="Name and team"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="entries">
        {field('name', 'Name')}
        {field('team', 'Team', listId)}
        <button type="submit" className="button">
          Save
        </button>
      </div>
      <datalist id={listId}>
        {teams.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {fault && <Notice tone="bad">{fault}</Notice>}
      {save.error && <Notice tone="bad">{save.error.message}</Notice>}
      <p className="soft">
        <strong role="status">
          {save.isSuccess && Object.keys(draft).length === 0 && 'Saved. '}
        </strong>
        Anyone can see these. Type a team’s name to join it, or a new one to start it.
      </p>
    </form>
  );
}
