import type { ProjectSummary } from '@tabgrid/core';
import { useEffect, useState } from 'react';
import type { Host, HostView } from '../../host/index.ts';
import { Refused, request } from '../../host/sync/request.ts';
import { keepFresh, noteCrowd } from '../refresh.ts';

const REFRESH_MS = 3_000;
const PATIENCE_MS = 10_000;

export type ProjectState = { project?: ProjectSummary; trouble?: 'unreachable' | 'unknown' };

/**
 * A project's public progress, refreshed while the page is visible. By default the first's. An
 * answer is kept for at least `keptMs`. A request that fails is soon made again.
 */
export function useProject(
  host: Host,
  slug: string | undefined,
  keptMs?: (view: HostView) => number,
): ProjectState {
  const [state, setState] = useState<ProjectState>({});

  useEffect(() => {
    const path = slug ? `/project?${new URLSearchParams({ slug })}` : '/project';
    let answeredAtMs = -Infinity;
    async function refresh(): Promise<void> {
      if (keptMs && Date.now() - answeredAtMs < keptMs(host.getSnapshot())) return;
      try {
        const reply = await request(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
        const project: ProjectSummary = await reply.json();
        answeredAtMs = Date.now();
        noteCrowd(project.hosts);
        setState({ project });
      } catch (error) {
        const unknown = error instanceof Refused && [400, 404].includes(error.status);
        if (unknown) stop();
        setState((last) =>
          unknown ? { trouble: 'unknown' } : { ...last, trouble: 'unreachable' },
        );
      }
    }
    const stop = keepFresh(refresh, REFRESH_MS, () => host.getSnapshot().status === 'computing');
    return stop;
  }, [host, slug, keptMs]);

  return state;
}

/** Undefined for a first project that nobody has named, which bears the product's name. */
export function nameOf(project: ProjectSummary | undefined): string | undefined {
  return project?.name === 'Tabgrid' ? undefined : project?.name;
}
