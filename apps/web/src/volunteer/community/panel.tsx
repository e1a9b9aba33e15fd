import type { Profile } from '@tabgrid/core';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { formatCredit } from '../../design/numbers.ts';
import type { Host } from '../../host/index.ts';
import { useIsRunning } from '../lending.ts';
import { Devices } from './devices.tsx';
import { Leaderboards } from './leaderboards.tsx';
import { NameForm } from './name-form.tsx';
import { useProfile, useToken } from './queries.ts';
import './panel.css';

// A server on this machine answers even when the browser calls itself offline.
const always = { networkMode: 'always', retry: false } as const;

export function CommunityPanel({ host }: { host: Host }): ReactNode {
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries: always, mutations: always } }),
  );
  return (
    <QueryClientProvider client={client}>
      <Sections host={host} />
    </QueryClientProvider>
  );
}

function Sections({ host }: { host: Host }): ReactNode {
  const running = useIsRunning(host);
  const { data: token, isError } = useToken();
  if (token) return <Member key={token} token={token} running={running} />;
  return (
    <div className="community-panel">
      {isError ? (
        <p className="soft">
          This browser lets the page store nothing, so it cannot keep a name or credit.
        </p>
      ) : (
        <p className="soft">
          {running
            ? 'Your credit appears here once this browser has reached the server.'
            : 'Start computing to earn credit. You can then choose a name, join a team or link this device to your others.'}
        </p>
      )}
      <Leaderboards />
    </div>
  );
}

function Member({ token, running }: { token: string; running: boolean }): ReactNode {
  const { data: profile, error } = useProfile(token, running ? 10 : 0);
  return (
    <div className="community-panel">
      <div className="stack">
        {error && (
          <Notice tone="busy">
            {profile ? 'Your credit may be out of date.' : 'Your credit cannot be read.'}{' '}
            {error.message}
          </Notice>
        )}
        {!profile && !error && <p className="soft">Loading…</p>}
        {profile && <Figures profile={profile} />}
        {profile?.banned && (
          <Notice tone="bad">
            The administrator has banned this browser, so it earns no more credit.
          </Notice>
        )}
        {profile && !profile.banned && (
          <>
            <NameForm profile={profile} token={token} />
            <Devices profile={profile} token={token} />
          </>
        )}
      </div>
      <Leaderboards own={profile} />
    </div>
  );
}

function Figures({ profile: { credit, dailyCredit } }: { profile: Profile }): ReactNode {
  return (
    <div className="stack credit">
      <dl>
        <div>
          <dt>Your credit</dt>
          <dd>{formatCredit(credit)}</dd>
        </div>
        <div>
          <dt>Recent average</dt>
          <dd>
            {formatCredit(dailyCredit)} <span className="soft">a day</span>
          </dd>
        </div>
      </dl>
      <p className="soft">
        An average task earns one credit once its result is accepted, which may wait for another
        volunteer’s check.
      </p>
    </div>
  );
}
