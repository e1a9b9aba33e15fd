import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { SignOut } from '../session/sign-out.tsx';

const SECTIONS = {
  '/': 'Bags',
  '/projects': 'Projects',
  '/hosts': 'Hosts',
  '/pools': 'Pools',
  '/peers': 'Peers',
  '/lab': 'Lab',
};

export function Navigation(): ReactNode {
  const [location] = useLocation();
  const current = Object.keys(SECTIONS).findLast((path) => location.startsWith(path));
  return (
    <nav className="navigation">
      {Object.entries(SECTIONS).map(([path, name]) => (
        <Link key={path} href={path} aria-current={path === current}>
          {name}
        </Link>
      ))}
      <SignOut />
    </nav>
  );
}
