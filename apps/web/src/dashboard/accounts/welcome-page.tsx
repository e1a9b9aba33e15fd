// Where an invitation or a reset link leads. Its code is the address's fragment.

import type { LinkOffer, LinkUse, Session } from '@tabgrid/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { Loaded } from '../layout/loaded.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { TextField } from '../layout/text-field.tsx';
import { useChoice } from '../projects/chosen-project.tsx';
import { PasswordForm } from '../session/sign-in.tsx';
import { NewPassword } from './new-password.tsx';
import { ROLES } from './roles.tsx';

export function WelcomePage({ session }: { session: Session }): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1));
  const offer = useQuery({
    queryKey: ['readAccountLink', code],
    queryFn: () => api.readAccountLink({ body: { code } }),
    enabled: code !== '',
  });
  return (
    <div className="card stack sign-in">
      {!offer.data && <h1>Welcome</h1>}
      {code ? (
        <Loaded query={offer}>
          {(data) => <Offer key={code} code={code} offer={data} session={session} />}
        </Loaded>
      ) : (
        <Notice tone="bad">This link is cut short. Copy all of it, with the part after #.</Notice>
      )}
      {(offer.error || !code) && <Link href="/">Go to the dashboard</Link>}
    </div>
  );
}

type Props = { code: string; offer: LinkOffer; session: Session };

function Offer({ code, offer: { email, hasAccount, invitation }, session }: Props): ReactNode {
  const [, choose] = useChoice();
  const follow = useSoleMutation({
    mutationFn: (use: LinkUse) => api.followAccountLink({ body: use }),
    onSuccess() {
      if (invitation) choose(invitation.slug);
      // Loading the page anew leaves nothing of an earlier session in memory.
      location.replace('/dashboard');
    },
  });
  const isJoining = invitation !== undefined && hasAccount;
  const isAnother = session.signedIn && session.account?.email !== email;

  return (
    <>
      <h1>{invitation ? `Join ${invitation.name}` : 'Choose a new password'}</h1>
      <p className="soft">
        {invitation
          ? `You are invited to this project as ${invitation.role === 'owner' ? 'an' : 'a'} ${invitation.role}, who can ${ROLES[invitation.role].may}.`
          : 'This signs your other browsers out, and revokes your API tokens.'}
      </p>
      {isAnother && (
        <Notice tone="busy">
          This link is for {email}. Using it here signs out{' '}
          {session.account?.email ?? 'the administrator'}.
        </Notice>
      )}
      {isJoining && session.account?.email !== email ? (
        <PasswordForm email={email} />
      ) : (
        <form
          className="stack"
          onSubmit={onSubmit(({ name, password }) => follow.mutate({ code, name, password }))}
        >
          <TextField label="Email" type="email" autoComplete="username" readOnly value={email} />
          {!hasAccount && <TextField label="Your name" name="name" autoComplete="name" required />}
          {!isJoining && <NewPassword />}
          {follow.error && <Notice tone="bad">{follow.error.message}</Notice>}
          <button
            type="submit"
            className="button primary"
            disabled={follow.isPending || follow.isSuccess}
          >
            {invitation ? 'Accept invitation' : 'Set password'}
          </button>
        </form>
      )}
    </>
  );
}
