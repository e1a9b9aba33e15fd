import type { Session } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { request } from '../api/request.ts';
import { Field } from '../layout/field.tsx';

export function SignIn({ linkProblem }: { linkProblem?: string }): ReactNode {
  const queryClient = useQueryClient();
  const [token, setToken] = useState('');
  const signIn = useMutation({
    mutationFn: () => request<Session>('POST', '/session', { token: token.trim() }),
    onSuccess: (session) => queryClient.setQueryData(['/session'], session),
  });
  const problem = signIn.isIdle ? linkProblem : signIn.error?.message;

  return (
    <form
      className="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate();
      }}
    >
      <h1>Sign in</h1>
      <p className="soft">
        Open the sign-in link that <code>tabgrid serve</code> printed, or paste a token here.
      </p>
      <Field label="Token">
        {(control) => (
          <input
            {...control}
            type="password"
            autoComplete="current-password"
            required
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        )}
      </Field>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <button type="submit" className="button primary" disabled={signIn.isPending}>
        Sign in
      </button>
      <p className="soft">
        Here to help? <a href="/">Lend your computer</a>. That needs no token.
      </p>
    </form>
  );
}
