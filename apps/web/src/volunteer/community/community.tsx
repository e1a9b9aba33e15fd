import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { deferred } from '../../design/deferred.tsx';
import { Notice } from '../../design/notice.tsx';
import type { Host } from '../../host/index.ts';
import { useIsRunning } from '../lending.ts';
import './community.css';

const Panel = deferred(async () => (await import('./panel.tsx')).CommunityPanel, {
  failed: (
    <Notice tone="bad">This part of the page did not arrive. Reload to see your credit.</Notice>
  ),
});

/** Opens at Start or on request. Until then it fetches nothing, not even its code. */
export function Community({ host }: { host: Host }): ReactNode {
  const running = useIsRunning(host);
  const erasures = useSyncExternalStore(host.subscribe, () => host.getSnapshot().erasures);
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? running;
  return (
    <details
      className="card community"
      open={open}
      onToggle={(event) => setChosen(event.currentTarget.open)}
    >
      <summary>
        <h2>Credit and leaderboards</h2>
      </summary>
      {open && <Panel key={erasures} host={host} />}
    </details>
  );
}
