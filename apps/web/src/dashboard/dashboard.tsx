import { Activity, type ReactNode, useState } from 'react';
import { Link, Route, Router, Switch } from 'wouter';
import { Brand } from '../design/brand.tsx';
import { useSession } from './api/queries.ts';
import { BagPage } from './bags/bag-page.tsx';
import { BagsPage } from './bags/bags-page.tsx';
import { PoolsPage } from './budgets/pools-page.tsx';
import { HostsPage } from './hosts/hosts-page.tsx';
import { LabRoute } from './lab/lab-route.tsx';
import { Empty } from './layout/empty.tsx';
import { Loaded } from './layout/loaded.tsx';
import { Navigation } from './layout/navigation.tsx';
import { NewBagPage } from './new-bag/new-bag-page.tsx';
import { PeersPage } from './peers/peers-page.tsx';
import { ProjectsPage } from './projects/projects-page.tsx';
import { SignIn } from './session/sign-in.tsx';
import { TaskPage } from './tasks/task-page.tsx';

export function Dashboard({ linkProblem }: { linkProblem?: string }): ReactNode {
  const session = useSession();
  const signedIn = session.data?.signedIn === true;
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (signedIn && !wasSignedIn) setWasSignedIn(true);

  return (
    <Router base="/dashboard">
      <div className="page">
        <header className="masthead">
          <Brand />
          {signedIn && <Navigation />}
        </header>
        <main className="stack">
          {!signedIn && (
            <Loaded query={session}>
              {() => <SignIn linkProblem={wasSignedIn ? undefined : linkProblem} />}
            </Loaded>
          )}
          {/* Hidden rather than removed, so that a form outlives a session that expires. */}
          {wasSignedIn && (
            <Activity mode={signedIn ? 'visible' : 'hidden'}>
              <Pages />
            </Activity>
          )}
        </main>
      </div>
    </Router>
  );
}

function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={BagsPage} />
      <Route path="/hosts" component={HostsPage} />
      <Route path="/peers" component={PeersPage} />
      <Route path="/projects" component={ProjectsPage} />
      <Route path="/pools" component={PoolsPage} />
      <Route path="/lab" component={LabRoute} />
      <Route path="/bags/new" component={NewBagPage} />
      <Route path={/^\/bags\/(?<id>\d+)\/?$/}>
        {({ id }) => <BagPage key={id} id={Number(id)} />}
      </Route>
      <Route path={/^\/bags\/(?<id>\d+)\/tasks\/(?<index>\d+)\/?$/}>
        {({ id, index }) => <TaskPage bagId={Number(id)} index={Number(index)} />}
      </Route>
      <Route>
        <Empty title="There is no such page">
          <Link href="/">See all bags</Link>
        </Empty>
      </Route>
    </Switch>
  );
}
