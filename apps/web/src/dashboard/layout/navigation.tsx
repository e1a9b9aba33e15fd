import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { SignOut } from '../session/sign-out.tsx';

export function Navigation(): ReactNode {
  const [onHosts] = useRoute('/hosts');
  return (
    <nav className="navigation">
      <Link href="/" aria-current={!onHosts}>
        Bags
      </Link>
      <Link href="/hosts" aria-current={onHosts}>
        Hosts
      </Link>
      <SignOut />
    </nav>
  );
}
