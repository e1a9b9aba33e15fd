import type { SignIn as Credentials, Session } from '@tabgrid/core';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { keyOfRead } from '../api/reads.ts';
import { onSubmit } from '../layout/on-submit.ts';
import { TextField } from '../layout/text-field.tsx';

function useSignIn(): UseMutationResult<Session, Error, Credentials> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) => api.signIn({ body }),
    onSuccess: (session) => queryClient.setQueryData(keyOfRead('getSession'), session),
  });
}

export function SignIn({ linkProblem }: { linkProblem?: string }): ReactNode {
  return (
    <div className="card stack sign-in">
      <h1>Sign in</h1>
      <PasswordForm />
      <p className="divider soft">or</p>
      <TokenForm linkProblem={linkProblem} />
      <p className="soft">
        Here to help? <a href="/">Lend your computer</a>. That needs no account.
      </p>
    </div>
  );
}

export function PasswordForm({ email: fixed }: { email?: string }): ReactNode {
  const signIn = useSignIn();
  return (
    <form
      className="stack"
      onSubmit={onSubmit(({ email = '', password = '' }) => signIn.mutate({ email, password }))}
    >
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        required
        defaultValue={fixed}
        readOnly={fixed !== undefined}
      />
      <TextField
        label="Password"
        hint={signIn.error && 'Forgotten it? The server’s administrator can send you a reset link.'}
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
      {signIn.error && <Notice tone="bad">{signIn.error.message}</Notice>}
      <button type="submit" className="button primary" disabled={signIn.isPending}>
        Sign in
      </button>
    </form>
  );
}

function TokenForm({ linkProblem }: { linkProblem?: string }): ReactNode {
  const signIn = useSignIn();
  const problem = signIn.isIdle ? linkProblem : signIn.error?.message;
  return (
    <form
      className="stack"
      onSubmit={onSubmit(({ token = '' }) => signIn.mutate({ token: token.trim() }))}
    >
      <TextField
        label="Token"
        hint={
          <>
            Is this your server? Open the sign-in link that <code>tabgrid serve</code> printed, or
            paste its token.
          </>
        }
        name="token"
        type="password"
        autoComplete="off"
        required
      />
      {problem && <Notice tone="bad">{problem}</Notice>}
      <button type="submit" className="button" disabled={signIn.isPending}>
        Use token
      </button>
    </form>
  );
}
