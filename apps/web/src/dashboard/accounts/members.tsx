import type { Member, Role } from '@tabgrid/core';
import { type ReactNode, use } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { useEdit } from '../api/use-edit.ts';
import { Loaded } from '../layout/loaded.tsx';
import { SessionContext, useMay } from '../session/access.tsx';
import { DangerButton, Entry } from './entry.tsx';
import { useMembers } from './queries.ts';
import { ROLES, RoleOptions } from './roles.tsx';
import './accounts.css';

export function Members({ slug }: { slug: string }): ReactNode {
  const { account } = use(SessionContext);
  const isOwner = useMay()('owner', slug);

  function entryOf(member: Member): ReactNode {
    const { email, role } = member;
    const isMe = email === account?.email;
    const name = isMe ? `${member.name} (you)` : member.name;
    return isOwner ? (
      <ManagedMember key={email} {...{ slug, name, email, role, isMe }} />
    ) : (
      <Entry key={email} name={name} detail={email}>
        {ROLES[role].name}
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
    </section>
  );
}

/** An arrow key changes a list's choice, so the role changes only at the press of a button. */
function ManagedMember({
  slug,
  name,
  email,
  role,
  isMe,
}: Member & { slug: string; isMe: boolean }): ReactNode {
  const remove = useChange();
  const edit = useEdit<{ role: Role }>({
    stored: { role },
    async reread() {
      const latest = (await api.listMembers({ slug })).find((each) => each.email === email);
      return latest && { role: latest.role };
    },
    save: (_, body) => api.setMemberRole({ slug, email, body }),
  });
  const error = edit.error ?? remove.error;
  const below = (edit.isChanged || error) && (
    <div className="stack below">
      {edit.isChanged && (
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={edit.isSaving}
            onClick={edit.submit}
          >
            Change role
          </button>
          <span className="soft">
            {ROLES[edit.values.role].name}s can {ROLES[edit.values.role].may}.
            {role === 'owner' && ' The invitations and the trust that this owner gave will end.'}
            {isMe && ' You cannot undo it yourself.'}
          </span>
        </div>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
    </div>
  );
  return (
    <Entry name={name} detail={email} below={below}>
      <select aria-label={`Role of ${email}`} {...edit.control('role')}>
        <RoleOptions />
      </select>
      {!isMe && (
        <DangerButton
          label="Remove"
          of={email}
          question={`Take ${email} out of this project? The bags that they made stay, and any trust that they granted ends.`}
          onConfirm={() => remove.mutate(() => api.removeMember({ slug, email }))}
        />
      )}
    </Entry>
  );
}
