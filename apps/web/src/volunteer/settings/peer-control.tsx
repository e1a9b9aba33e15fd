import { type ReactNode, useEffect, useState } from 'react';
import type { Choosing } from '../lending.ts';
import { keepFresh } from '../refresh.ts';
import { Tick } from './inputs.tsx';

const REFRESH_MS = 30_000;

function usePeerNames(): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    const refresh = (): void => {
      fetch('/api/v1/peer-names', { signal: AbortSignal.timeout(REFRESH_MS) })
        .then(async (reply) => reply.ok && setNames(await reply.json()))
        .catch(() => {});
    };
    return keepFresh(refresh, REFRESH_MS);
  }, []);
  return names;
}

/** Shown where the server has peers, and always to a volunteer who has said yes. */
export function PeerControl({ host, view }: Choosing): ReactNode {
  const names = usePeerNames();
  if (names.length === 0 && !view.helpsPeers) return null;
  const listed = new Intl.ListFormat('en').format(names);
  return (
    <Tick
      label="Help partner projects when this one is idle"
      checked={view.helpsPeers}
      note={listed && `The partners now: ${listed}.`}
      onChange={(helpsPeers) => host.change({ helpsPeers })}
    />
  );
}
