import { type ReactNode, useEffect } from 'react';
import type { Host } from '../../host/index.ts';
import { useLending } from '../lending.ts';
import { OtherProjects } from '../project/other-projects.tsx';
import type { ProjectState } from '../project/use-project.ts';
import { LoadControls } from '../settings/load-controls.tsx';
import { CoreTiles } from './core-tiles.tsx';
import { Hindrances, StatusBadge, StatusNotices, Tally } from './host-status.tsx';
import { standingOf } from './standing.ts';
import { GentleSwitches, MainSwitch } from './switches.tsx';

export function HostPanel({ host, state }: { host: Host; state: ProjectState }): ReactNode {
  const title = state.project?.name ?? 'Tabgrid';
  const lending = useLending(host);
  const { view } = lending;
  const on = view.status !== 'stopped';
  // A hidden tab shows nothing but its title.
  const tabTitle = `${on ? standingOf(view).label : 'Lend your computer'} · ${title}`;
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);

  return (
    <section className="card stack">
      <div className="spread">
        <h2>Your computer</h2>
        <StatusBadge {...lending} />
      </div>
      <div className="stack switches">
        <OtherProjects {...state} />
        <MainSwitch {...lending} />
        {on ? (
          <GentleSwitches {...lending} />
        ) : (
          <p className="soft consent">
            It uses your processor and power whenever this page is open, until you stop it.
          </p>
        )}
        <Hindrances {...lending} needs={state.project?.needs} />
      </div>
      <LoadControls host={host} />
      <CoreTiles key={view.erasures} view={view} />
      <StatusNotices {...lending} />
      <Tally {...lending} />
    </section>
  );
}
