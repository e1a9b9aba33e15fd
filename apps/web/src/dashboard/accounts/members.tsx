import type { Member } from '@tabgrid/core';
import { type ReactNode, use } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { Loaded } from '../layout/loaded.tsx';
import { SessionContext, useMay } from '../session/access.tsx';
import { DangerButton, Entry } from './entry.tsx';
import { useMembers } from './queries.ts';
import { ROLES, RoleOptions } from './roles.tsx';

export function Members({ slug }: { slug: string }): ReactNode {
  const { account } = use(SessionContext);
  const isOwner = useMay()('owner', slug);
  const change = useChange();

  function entryOf({ name, email, role }: Member): ReactNode {
    const isMe = email === account?.email;
    return (
      <Entry key={email} name={isMe ? `${name} (you)` : name} detail={email}>
        {isOwner ? (
          <>
            <select
              aria-label={`Role of ${email}`}
              value={role}
              onChange={({ target: { value } }) => {
                if (isMe && !confirm('Stop being an owner? You cannot undo it yourself.')) return;
                change.mutate(() =>
                  api.setMemberRole({ slug, email, body: { role: value as Member['role'] } }),
                );
              }}
            >
              <RoleOptions />
            </select>
            <DangerButton
              label="Remove"
              of={email}
              question={`Take ${email} out of this project? The bags that they made stay, and any trust that they granted ends.`}
              onConfirm={() => change.mutate(() => api.removeMember({ slug, email }))}
            />
          </>
        ) : (
          ROLES[role].name
        )}
      </Entry>
    );
  }

  return (
    <section className="card stack" aria-label="People">
      <h2>People</h2>
      <Loaded query={useMembers(slug)}>
        {(members) =>
          members.length === 0 ? (
            <p className="soft">Only the administrator works here so far.</p>
          ) : (
            <ul className="entries">{members.map(entryOf)}</ul>
          )
        }
      </Loaded>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </section>
  );
}
