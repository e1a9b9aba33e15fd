import { type ReactNode, use } from 'react';
import { Link, Redirect } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { onSubmit } from '../layout/on-submit.ts';
import { PageHeading } from '../layout/page-heading.tsx';
import { TextField } from '../layout/text-field.tsx';
import { SessionContext } from '../session/access.tsx';
import { Entry } from './entry.tsx';
import { NameForm } from './name-form.tsx';
import { NewPassword } from './new-password.tsx';
import { ROLES } from './roles.tsx';
import { Tokens } from './tokens.tsx';

export function AccountPage(): ReactNode {
  const { account, byPassword } = use(SessionContext);
  if (!account) return <Redirect to="/accounts" replace />;
  return (
    <>
      <PageHeading title={account.name} above={account.email} />
      {!byPassword && (
        <Notice tone="quiet">
          You signed in with a token. To make tokens or change your password, sign in with your
          password.
        </Notice>
      )}
      <section className="card stack">
        <h2>Your projects</h2>
        {account.projects.length === 0 ? (
          <p className="soft">You are in none. Ask a project’s owner for an invitation.</p>
        ) : (
          <ul className="entries">
            {account.projects.map(({ slug, name, role }) => (
              <Entry
                key={slug}
                name={<Link href={`/projects/${slug}`}>{name}</Link>}
                detail={`You can ${ROLES[role].may}.`}
              >
                {ROLES[role].name}
              </Entry>
            ))}
          </ul>
        )}
      </section>
      <section className="card stack">
        <h2>What colleagues see</h2>
        <NameForm
          label="Your name"
          account={account}
          reread={async () => (await api.getSession()).account}
          rename={(body) => api.renameOwnAccount({ body })}
        />
      </section>
      <Tokens />
      {byPassword && <PasswordChange />}
    </>
  );
}

function PasswordChange(): ReactNode {
  const change = useChange();
  const submit = onSubmit(({ current = '', password = '' }, form) =>
    change.mutate(() => api.changePassword({ body: { current, password } }), {
      onSuccess: () => form.reset(),
    }),
  );
  return (
    <form className="card stack" onSubmit={submit}>
      <h2>Password</h2>
      <div className="halves">
        <TextField
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
          required
        />
        <NewPassword />
      </div>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button" disabled={change.isPending}>
          Change password
        </button>
        <span className="soft" role="status">
          {change.isSuccess &&
            'Changed. Your other browsers are signed out. Your tokens still work.'}
        </span>
      </div>
    </form>
  );
}
