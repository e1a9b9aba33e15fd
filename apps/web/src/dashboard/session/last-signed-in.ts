import type { Session } from '@tabgrid/core';
import { useEffect, useState } from 'react';

/** When someone else signs in, the page loads anew, so that they see nothing of what it had read. */
export function useLastSignedIn(current: Session | undefined): Session {
  const [last, setLast] = useState<Session>({ signedIn: false });
  const isAnother =
    last.signedIn && current?.signedIn && current.account?.email !== last.account?.email;
  if (current?.signedIn && current !== last && !isAnother) setLast(current);
  useEffect(() => {
    if (isAnother) location.reload();
  }, [isAnother]);
  return last;
}
