import type { ReactNode } from 'react';
import type { Host, HostView } from '../../host/index.ts';
import { CoreTiles } from '../computer/core-tiles.tsx';
import { Hindrances, StatusBadge, StatusNotices, Tally } from '../computer/host-status.tsx';
import { useLending } from '../lending.ts';
import { INVITATION } from '../project/introduction.tsx';
import { Terms } from '../project/terms.tsx';
import { nameOf, useProject } from '../project/use-project.ts';
import { DeleteData } from '../settings/delete-data.tsx';
import { MemoryControl } from '../settings/equipment-controls.tsx';
import { LoadControls } from '../settings/load-controls.tsx';
import { EmbedSwitch } from './embed-switch.tsx';

/** The embed asks for news rarely, since it shows no progress and a busy site has many visitors. */
function keptMs({ settings }: HostView): number {
  return settings.running ? 30_000 : 600_000;
}

export function Embed({ host, slug }: { host: Host; slug?: string }): ReactNode {
  const lending = useLending(host);
  const { view } = lending;
  const state = useProject(host, slug, keptMs);
  const { project, trouble } = state;
  if (trouble === 'unknown' && !view.settings.running) {
    return (
      <main className="embed card">
        <h1>There is no such project</h1>
      </main>
    );
  }
  return (
    <main className="embed card">
      <header>
        <h1>{nameOf(project) ?? INVITATION}</h1>
        {project?.runBy && <p className="soft">Run by {project.runBy}</p>}
        <div className="spread">
          <a href={slug ? `/p/${encodeURIComponent(slug)}` : '/'} target="_blank" rel="noopener">
            Project’s page
          </a>
          <StatusBadge {...lending} />
        </div>
      </header>
      <div className="stack controls">
        <EmbedSwitch {...lending} state={state} />
        {/* The embed never lends the graphics processor, so it has no advice about that. */}
        <Hindrances {...lending} needs={project?.needs.filter((need) => !need.webgpu)} />
        <div>
          <LoadControls host={host} />
          <MemoryControl {...lending} />
        </div>
        <CoreTiles key={view.erasures} view={view} />
        <StatusNotices {...lending} />
        <Tally {...lending} />
      </div>
      <div className="stack">
        <Terms otherProjects={project?.otherProjects} embedded />
        <DeleteData {...lending} embedded />
      </div>
    </main>
  );
}
