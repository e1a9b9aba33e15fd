import type { IssuedToken, TokenStatus } from '@tabgrid/core';
import { type ReactNode, use } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { Loaded } from '../layout/loaded.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { TextField } from '../layout/text-field.tsx';
import { Time } from '../layout/time.tsx';
import { SessionContext } from '../session/access.tsx';
import { DangerButton, Entry } from './entry.tsx';
import { useTokens } from './queries.ts';
import { ShownOnce } from './shown-once.tsx';

export function Tokens(): ReactNode {
  const { byPassword } = use(SessionContext);
  const tokens = useTokens();
  const issue = useChange<IssuedToken>();
  const revoke = useChange();
  const issued = issue.data;
  const error = issue.error ?? revoke.error;
  const make = onSubmit(({ name = '' }, form) =>
    issue.mutate(() => api.createToken({ body: { name } }), { onSuccess: () => form.reset() }),
  );

  const entryOf = ({ id, name, createdAt, usedAt }: TokenStatus): ReactNode => (
    <Entry
      key={id}
      name={name}
      detail={
        <>
          Made <Time iso={createdAt} /> · {usedAt ? 'last used ' : 'never used'}
          {usedAt && <Time iso={usedAt} />}
        </>
      }
    >
      <DangerButton
        label="Revoke"
        of={name}
        question={`Revoke ${name}? Whatever uses it is signed out at once.`}
        onConfirm={() => revoke.mutate(() => api.revokeToken({ id }))}
      />
    </Entry>
  );

  return (
    <section className="card stack" aria-label="API tokens">
      <h2>API tokens</h2>
      <p className="soft">
        A token lets the <code>tabgrid</code> command or a script act as you, with your roles.
      </p>
      {byPassword && (
        <form className="one-line" onSubmit={make}>
          <TextField label="What it is for" name="name" placeholder="My laptop" required />
          <button type="submit" className="button primary" disabled={issue.isPending}>
            Make token
          </button>
        </form>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
      {issued && tokens.data?.some(({ id }) => id === issued.id) && (
        <ShownOnce secret={issued.token} what="token">
          Copy it now; it is not shown again. Set <code>TABGRID_TOKEN</code> to it, and{' '}
          <code>TABGRID_SERVER</code> to <code>{location.origin}</code>.
        </ShownOnce>
      )}
      <Loaded query={tokens}>
        {(all) => all.length > 0 && <ul className="entries">{all.map(entryOf)}</ul>}
      </Loaded>
    </section>
  );
}
