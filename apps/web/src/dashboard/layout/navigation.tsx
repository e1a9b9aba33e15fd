import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { SignOut } from '../session/sign-out.tsx';

export function Navigation(): ReactNode {
  const [onHosts] = useRoute('/hosts');
  const [onPeers] = useRoute('/peers');
  const [onLab] = useRoute('/lab');
  return (
    <nav className="navigation">
      <Link href="/" aria-current={!onHosts && !onPeers && !onLab}>
        Bags
      </Link>
      <Link href="/hosts" aria-current={onHosts}>
        Hosts
      </Link>
      <Link href="/peers" aria-current={onPeers}>
        Peers
      </Link>
      <Link href="/lab" aria-current={onLab}>
        Lab
      </Link>
      <SignOut />
    </nav>
  );
}
