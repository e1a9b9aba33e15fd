import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { forgetDrafts } from '../new-bag/use-saved-draft.ts';

export function SignOut(): ReactNode {
  const signOut = useMutation({
    mutationFn: () => api.signOut().then(forgetDrafts),
    // Loading the page anew leaves nothing of the session in memory.
    onSuccess: () => location.assign('/dashboard'),
  });
  return (
    <>
      <button type="button" onClick={() => signOut.mutate()}>
        Sign out
      </button>
      {signOut.error && <Notice tone="bad">Still signed in. {signOut.error.message}</Notice>}
    </>
  );
}
