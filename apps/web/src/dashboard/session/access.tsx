// What the person who is signed in may do. The server decides; this keeps pages from offering the rest.
import { mayAct, type Role, type Session } from '@tabgrid/core';
import { createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Empty } from '../layout/empty.tsx';

/** The last session that was signed in, so that pages stay as they are when it expires. */
export const SessionContext = createContext<Session>({ signedIn: false });

type Need = Role | 'administrator';

/** With no project, whether the role is held in any. */
export function useMay(): (need: Need, project?: string) => boolean {
  const { signedIn, account } = use(SessionContext);
  return (need, project) => {
    if (!account || need === 'administrator') return signedIn && !account;
    return account.projects.some(
      ({ slug, role }) => (project ?? slug) === slug && mayAct(role, need),
    );
  };
}

type Props = { as: Need; project?: string; children: ReactNode };

export function Only({ as, project, children }: Props): ReactNode {
  return useMay()(as, project) && children;
}

/** As `Only`, for a whole page, which says why it is closed. */
export function PageFor({ as, project, children }: Props): ReactNode {
  if (useMay()(as, project)) return children;
  const whom = as === 'administrator' ? 'the server’s administrator' : `a project’s ${as}s`;
  return (
    <Empty title={`This page is for ${whom}`}>
      <Link href="/">See your bags</Link>
    </Empty>
  );
}
