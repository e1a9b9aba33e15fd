import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'wouter';
import { Brand } from '../../design/brand.tsx';
import { ProjectSwitcher } from '../projects/chosen-project.tsx';
import { SessionContext, useMay } from '../session/access.tsx';
import { SignOut } from '../session/sign-out.tsx';

const SECTIONS = [
  { path: '/', name: 'Bags', pages: /^\/(bags\b|$)/ },
  { path: '/projects', name: 'Projects', pages: /^\/(projects|new-project)\b/ },
  { path: '/hosts', name: 'Hosts' },
  { path: '/lab', name: 'Lab' },
  { path: '/pools', name: 'Pools', forAdministrator: true },
  { path: '/peers', name: 'Peers', forAdministrator: true },
  { path: '/accounts', name: 'Accounts', forAdministrator: true },
];

/** The manual opens in a tab of its own, so that a form that is half filled in stays as it is. */
function ManualLink(): ReactNode {
  return (
    <a href="/manual/" target="_blank" rel="noopener">
      Manual
    </a>
  );
}

export function Masthead({ signedIn }: { signedIn: boolean }): ReactNode {
  const [location] = useLocation();
  const { account } = use(SessionContext);
  const isAdministrator = useMay()('administrator');
  return (
    <header className="masthead shell">
      <Brand />
      {signedIn && (
        <>
          <ProjectSwitcher />
          <div className="navigation person">
            {account ? (
              <Link
                href="/account"
                aria-label={`Account of ${account.name}`}
                aria-current={location === '/account'}
              >
                {account.name}
              </Link>
            ) : (
              <span className="soft">Administrator</span>
            )}
            <SignOut />
          </div>
          <nav className="navigation sections" aria-label="Sections">
            {SECTIONS.filter((each) => isAdministrator || !each.forAdministrator).map(
              ({ path, name, pages }) => (
                <Link
                  key={path}
                  href={path}
                  aria-current={pages?.test(location) ?? location.startsWith(path)}
                >
                  {name}
                </Link>
              ),
            )}
            <ManualLink />
          </nav>
        </>
      )}
      {!signedIn && (
        <div className="navigation">
          <ManualLink />
        </div>
      )}
    </header>
  );
}
