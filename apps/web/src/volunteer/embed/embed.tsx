import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import type { Host } from '../../host/index.ts';
import { CoreTiles } from '../computer/core-tiles.tsx';
import { StatusBadge, StatusNotices, Tally } from '../computer/host-status.tsx';
import { MainSwitch } from '../computer/switches.tsx';
import { useLending } from '../lending.ts';
import { INVITATION } from '../project/introduction.tsx';
import { Terms } from '../project/terms.tsx';
import { nameOf, useProject } from '../project/use-project.ts';
import { DeleteData } from '../settings/delete-data.tsx';
import { LoadControls } from '../settings/load-controls.tsx';
import { usePlainSight } from './use-plain-sight.ts';

/** The embed asks for news rarely, since it shows no progress and a busy site has many visitors. */
const REFRESH_MS = 600_000;

export function Embed({ host, slug }: { host: Host; slug?: string }): ReactNode {
  const lending = useLending(host);
  const { view } = lending;
  const { project, trouble } = useProject(host, slug, REFRESH_MS);
  const [sight, watch] = usePlainSight();
  const on = view.status !== 'stopped';
  return (
    <main className="embed card">
      <header className="spread">
        <div>
          <h1>{nameOf(project) ?? INVITATION}</h1>
          <p className="soft">
            {project?.runBy && `Run by ${project.runBy}. `}
            <a href={project ? `/p/${project.slug}` : '/'} target="_blank" rel="noopener">
              Open the project’s page
            </a>
          </p>
        </div>
        <StatusBadge {...lending} />
      </header>
      <Terms otherProjects={project?.otherProjects} embedded />
      <div className="stack">
        <MainSwitch {...lending} ref={watch} barred={sight !== 'plain'} />
        {trouble === 'unknown' && <Notice tone="bad">There is no project {slug}.</Notice>}
        {sight === 'obscured' && !on && (
          <Notice tone="quiet">
            It cannot be started while this site covers or fades it. The project’s page can.
          </Notice>
        )}
        <LoadControls host={host} />
        <CoreTiles key={view.erasures} view={view} />
        <StatusNotices {...lending} />
        <Tally {...lending} />
        <DeleteData {...lending} embedded />
      </div>
    </main>
  );
}
