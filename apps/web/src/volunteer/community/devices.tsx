import type { DeviceCode, Profile } from '@tabgrid/core';
import { type ReactNode, useEffect, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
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
          Linked devices share one name and add up their credit, for good. They count as one
          volunteer, so link only your own.
        </p>
        <GiveCode key={devices} token={token} />
        <EnterCode token={token} />
      </div>
    </details>
  );
}

function GiveCode({ token }: { token: string }): ReactNode {
  const { data, error, mutate, reset } = useSend<DeviceCode>('POST', '/host/link-code', token);
  useProfile(token, data ? Infinity : 0);
  useEffect(() => {
    if (!data) return;
    const timer = setTimeout(reset, data.lastsMs);
    return () => clearTimeout(timer);
  }, [data, reset]);

  return (
    <>
      <div className="row">
        <button type="button" className="button" onClick={() => mutate(undefined)}>
          Get a link code
        </button>
        <output aria-label="Link code">{data?.code}</output>
      </div>
      {data && (
        <p className="soft">
          Start computing on the other device and enter this there. It works once, for{' '}
          {data.lastsMs / 60_000} minutes.
        </p>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  );
}

function EnterCode({ token }: { token: string }): ReactNode {
  const [code, setCode] = useState('');
  const link = useSend('POST', '/host/link', token);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!link.isPending) link.mutate({ code }, { onSuccess: () => setCode('') });
      }}
    >
      <div className="entries">
        <label>
          Code from another device
          <input
            required
            value={code}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <button type="submit" className="button">
          Link
        </button>
      </div>
      {link.error && <Notice tone="bad">{link.error.message}</Notice>}
      <div role="status">
        {link.isSuccess && <Notice tone="good">This device is linked.</Notice>}
      </div>
    </form>
  );
}
