import type { DeviceCode, Profile } from '@tabgrid/core';
import { type ReactNode, useEffect } from 'react';
import { Notice } from '../../design/notice.tsx';
import { EnterCode } from './enter-code.tsx';
import { useProfile, useSend } from './queries.ts';

export function Devices({
  profile: { devices },
  token,
}: {
  profile: Profile;
  token: string;
}): ReactNode {
  return (
    <details className="devices">
      <summary>{devices > 1 ? `${devices} devices are linked` : 'Link your other devices'}</summary>
      <div className="stack">
        <p className="soft">
          Linked devices share one name and team, and add up their credit, for good. They count as
          one volunteer, so link only your own.
        </p>
        <GiveCode key={devices} token={token} />
        <EnterCode token={token} />
      </div>
    </details>
  );
}

function GiveCode({ token }: { token: string }): ReactNode {
  const { data, error, isPending, mutate, reset } = useSend<DeviceCode>(
    'POST',
    '/host/link-code',
    token,
  );
  useProfile(token, data ? Infinity : 0);
  useEffect(() => {
    if (!data) return;
    const timer = setTimeout(reset, data.lastsMs);
    return () => clearTimeout(timer);
  }, [data, reset]);

  return (
    <>
      <div className="row">
        <button type="button" className="button" onClick={() => isPending || mutate(undefined)}>
          Get a link code
        </button>
        <output aria-label="Link code">{data?.code}</output>
      </div>
      {data && (
        <p className="soft">
          Start computing on the other device and enter this there. It works once, for{' '}
          {data.lastsMs / 60_000} minutes. If that device has another name or team, you choose there
          which to keep.
        </p>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  );
}
