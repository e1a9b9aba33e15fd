import type { ProjectSummary } from '@tabgrid/core';
import { useEffect, useState } from 'react';
import type { Host } from '../../host/index.ts';
import { Refused, request } from '../../host/sync/request.ts';
import { keepFresh, noteCrowd } from '../refresh.ts';

const REFRESH_MS = 3_000;
const PATIENCE_MS = 10_000;

export type ProjectState = { project?: ProjectSummary; trouble?: 'unreachable' | 'unknown' };

/** A project's public progress, refreshed while the page is visible. By default the first's. */
export function useProject(
  host: Host,
  slug: string | undefined,
  refreshMs = REFRESH_MS,
): ProjectState {
  const [state, setState] = useState<ProjectState>({});

  useEffect(() => {
    const path = slug ? `/project?${new URLSearchParams({ slug })}` : '/project';
    async function refresh(): Promise<void> {
      try {
        const reply = await request(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
        const project: ProjectSummary = await reply.json();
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
    const stop = keepFresh(refresh, refreshMs, () => host.getSnapshot().status === 'computing');
    return stop;
  }, [host, slug, refreshMs]);

  return state;
}

/** Undefined for a first project that nobody has named, which bears the product's name. */
export function nameOf(project: ProjectSummary | undefined): string | undefined {
  return project?.name === 'Tabgrid' ? undefined : project?.name;
}
