import { type ReactNode, useEffect, useState } from 'react';
import type { Host, HostView } from '../host/index.ts';

const REFRESH_MS = 30_000;

function usePeerNames(): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    const refresh = (): void => {
      fetch('/api/v1/peer-names', { signal: AbortSignal.timeout(REFRESH_MS) })
        .then(async (reply) => reply.ok && setNames(await reply.json()))
        .catch(() => {});
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return names;
}

/** Shown where the server has peers, and always to a volunteer who has said yes. */
export function PeerControl({ host, view }: { host: Host; view: HostView }): ReactNode {
  const names = usePeerNames();
  if (names.length === 0 && !view.helpsPeers) return null;
  return (
    <div>
      <label className="row">
        <input
          type="checkbox"
          checked={view.helpsPeers}
          onChange={(event) => host.change({ helpsPeers: event.target.checked })}
        />
        Help partner projects when this one is idle
      </label>
      {names.length > 0 && (
        <p className="soft">The partners now: {new Intl.ListFormat('en').format(names)}.</p>
      )}
    </div>
  );
}
