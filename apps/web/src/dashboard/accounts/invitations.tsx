import type { Invitation, IssuedLink, Role } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { Loaded } from '../layout/loaded.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { Time } from '../layout/time.tsx';
import { DangerButton, Entry } from './entry.tsx';
import { useInvitations } from './queries.ts';
import { ROLES, RoleOptions } from './roles.tsx';
import { LinkToSend } from './shown-once.tsx';

export function Invitations({ slug }: { slug: string }): ReactNode {
  const invitations = useInvitations(slug);
  const invite = useChange();
  const withdraw = useChange();
  const [role, setRole] = useState<Role>('member');
  // A link is shown once, so it stays in view when a later invitation is made or refused.
  const [links, setLinks] = useState<Record<string, IssuedLink>>({});
  const error = invite.error ?? withdraw.error;

  const make = onSubmit(({ email = '' }, form) =>
    invite.mutate(async () => {
      const link = await api.invite({ slug, body: { email, role } });
      setLinks((earlier) => ({ ...earlier, [link.email]: link }));
      (form.elements.namedItem('email') as HTMLInputElement).value = '';
    }),
  );

  const entryOf = ({ email, role, expiresAt }: Invitation): ReactNode => (
    <Entry
      key={email}
      name={email}
      below={links[email]?.expiresAt === expiresAt && <LinkToSend link={links[email]} />}
      detail={
        <>
          Invited as {role}, until <Time iso={expiresAt} />
        </>
      }
    >
      <DangerButton
        label="Withdraw"
        of={email}
        question={`Withdraw the invitation to ${email}? Its link stops working.`}
        onConfirm={() => withdraw.mutate(() => api.withdrawInvitation({ slug, email }))}
      />
    </Entry>
  );

  return (
    <section className="card stack" aria-label="Invitations">
      <h2>Invite a colleague</h2>
      <form className="one-line" onSubmit={make}>
        <TextField label="Email" name="email" type="email" autoComplete="off" required />
        <SelectField label="Role" value={role} onChange={(e) => setRole(e.target.value as Role)}>
          <RoleOptions />
        </SelectField>
        <button type="submit" className="button primary" disabled={invite.isPending}>
          Make invitation
        </button>
      </form>
      <p className="soft">
        The project’s {role}s can {ROLES[role].may}.
      </p>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Loaded query={invitations}>
        {(open) => open.length > 0 && <ul className="entries">{open.map(entryOf)}</ul>}
      </Loaded>
    </section>
  );
}
