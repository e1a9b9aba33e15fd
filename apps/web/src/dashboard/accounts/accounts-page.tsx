import type { AccountStatus, IssuedLink } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { DangerButton, Entry } from './entry.tsx';
import { NameForm } from './name-form.tsx';
import { useAccounts } from './queries.ts';
import { LinkToSend } from './shown-once.tsx';

export function AccountsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Accounts" />
      <Loaded query={useAccounts()}>
        {(accounts) =>
          accounts.length === 0 ? (
            <Empty title="No accounts yet">
              You need none to work alone. To bring a colleague in, open a{' '}
              <Link href="/projects">project</Link> and invite them.
            </Empty>
          ) : (
            <AccountList accounts={accounts} />
          )
        }
      </Loaded>
    </>
  );
}

function AccountList({ accounts }: { accounts: AccountStatus[] }): ReactNode {
  const reset = useChange<IssuedLink>();
  const remove = useChange();
  const [renamed, setRenamed] = useState<string>();
  const error = reset.error ?? remove.error;

  function issueReset(email: string): void {
    const question = `Make a link that sets the password of ${email}? Any earlier reset link stops working.`;
    if (confirm(question)) reset.mutate(() => api.resetPassword({ email }));
  }

  function entryOf(account: AccountStatus): ReactNode {
    const { name, email, projects } = account;
    const roles = projects.map((each) => `${each.role} of ${each.name}`).join(', ');
    return (
      <Entry
        key={email}
        name={name}
        detail={`${email} · ${roles || 'in no project'}`}
        below={
          <>
            {renamed === email && (
              <NameForm
                label={`Name of ${email}`}
                account={account}
                reread={async () => (await api.listAccounts()).find((each) => each.email === email)}
                rename={(body) =>
                  api.renameAccount({ email, body }).then(() => setRenamed(undefined))
                }
              />
            )}
            {reset.data?.email === email && <LinkToSend link={reset.data} />}
          </>
        }
      >
        <button
          type="button"
          className="button"
          aria-label={`Rename ${email}`}
          aria-expanded={renamed === email}
          onClick={() => setRenamed(renamed === email ? undefined : email)}
        >
          Rename
        </button>
        <button
          type="button"
          className="button"
          aria-label={`Reset password of ${email}`}
          onClick={() => issueReset(email)}
        >
          Reset password
        </button>
        <DangerButton
          label="Remove"
          of={email}
          question={`Remove ${email}, with its tokens and roles? The bags that it made stay.`}
          onConfirm={() =>
            remove.mutate(() => api.removeAccount({ email }), { onSuccess: reset.reset })
          }
        />
      </Entry>
    );
  }

  return (
    <section className="card stack">
      {error && <Notice tone="bad">{error.message}</Notice>}
      <ul className="entries" aria-label="Accounts">
        {accounts.map(entryOf)}
      </ul>
      <p className="soft">
        An account begins with an invitation to a <Link href="/projects">project</Link>, where its
        role is set too.
      </p>
    </section>
  );
}
