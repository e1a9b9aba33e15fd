import type { ProjectSummary } from '@tabgrid/core';
import { useEffect, useState } from 'react';

const REFRESH_MS = 3_000;

type ProjectState = { project?: ProjectSummary; unreachable: boolean };

/** The project's public progress, refreshed while the page is visible. */
export function useProject(): ProjectState {
  const [state, setState] = useState<ProjectState>({ unreachable: false });

  useEffect(() => {
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      try {
        const reply = await fetch('/api/v1/project', { signal: AbortSignal.timeout(10_000) });
        if (!reply.ok) throw new Error(reply.statusText);
        setState({ project: await reply.json(), unreachable: false });
      } catch {
        setState((last) => ({ ...last, unreachable: true }));
      }
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return state;
}
