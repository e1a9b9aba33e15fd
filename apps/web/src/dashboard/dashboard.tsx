import { Activity, type ReactNode } from 'react';
import { Link, Route, Router, Switch, useRoute } from 'wouter';
import { AccountPage } from './accounts/account-page.tsx';
import { AccountsPage } from './accounts/accounts-page.tsx';
import { WelcomePage } from './accounts/welcome-page.tsx';
import { useSession } from './api/queries.ts';
import { BagPage } from './bags/bag-page.tsx';
import { BagsPage } from './bags/bags-page.tsx';
import { PoolsPage } from './budgets/pools-page.tsx';
import { HostsPage } from './hosts/hosts-page.tsx';
import { LabRoute } from './lab/lab-route.tsx';
import { Empty } from './layout/empty.tsx';
import { Loaded } from './layout/loaded.tsx';
import { Masthead } from './layout/masthead.tsx';
import { ClonePage } from './new-bag/clone-page.tsx';
import { NewBagPage } from './new-bag/new-bag-page.tsx';
import { PeersPage } from './peers/peers-page.tsx';
import { NewProjectPage, ProjectPage } from './projects/project-page.tsx';
import { ProjectsPage } from './projects/projects-page.tsx';
import { PageFor, SessionContext } from './session/access.tsx';
import { useLastSignedIn } from './session/last-signed-in.ts';
import { SignIn } from './session/sign-in.tsx';
import { SourcePage } from './source/source-page.tsx';
import { TaskPage } from './tasks/task-page.tsx';

export function Dashboard({ linkProblem }: { linkProblem?: string }): ReactNode {
  const session = useSession();
  const signedIn = session.data?.signedIn === true;
  const last = useLastSignedIn(session.data);
  const [isWelcome] = useRoute('/dashboard/welcome');

  return (
    <Router base="/dashboard">
      <SessionContext value={last}>
        <div className="page">
          <Masthead signedIn={signedIn && !isWelcome} />
          <main className="stack">
            {isWelcome && (
              <Loaded query={session}>{(data) => <WelcomePage session={data} />}</Loaded>
            )}
            {!signedIn && !isWelcome && (
              <Loaded query={session}>
                {() => <SignIn linkProblem={last.signedIn ? undefined : linkProblem} />}
              </Loaded>
            )}
            {/* Hidden rather than removed, so that a form outlives a session that expires. */}
            {last.signedIn && !isWelcome && (
              <Activity mode={signedIn ? 'visible' : 'hidden'}>
                <Pages />
              </Activity>
            )}
          </main>
        </div>
      </SessionContext>
    </Router>
  );
}

const FOR_ADMINISTRATOR = {
  '/accounts': AccountsPage,
  '/new-project': NewProjectPage,
  '/peers': PeersPage,
  '/pools': PoolsPage,
};

function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={BagsPage} />
      <Route path="/hosts" component={HostsPage} />
      <Route path="/projects" component={ProjectsPage} />
      <Route path="/projects/:slug">{({ slug }) => <ProjectPage key={slug} slug={slug} />}</Route>
      <Route path="/account" component={AccountPage} />
      {Object.entries(FOR_ADMINISTRATOR).map(([path, Page]) => (
        <Route key={path} path={path}>
          <PageFor as="administrator">
            <Page />
          </PageFor>
        </Route>
      ))}
      <Route path="/lab" component={LabRoute} />
      <Route path="/bags/new">
        <PageFor as="member">
          <NewBagPage />
        </PageFor>
      </Route>
      <Route path={/^\/bags\/(?<id>\d+)\/?$/}>
        {({ id }) => <BagPage key={id} id={Number(id)} />}
      </Route>
      <Route path={/^\/bags\/(?<id>\d+)\/source\/?$/}>
        {({ id }) => <SourcePage key={id} id={Number(id)} />}
      </Route>
      <Route path={/^\/bags\/(?<id>\d+)\/clone\/?$/}>
        {({ id }) => (
          <PageFor as="member">
            <ClonePage key={id} id={Number(id)} />
          </PageFor>
        )}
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
