import { type MouseEvent, type ReactNode, useId, useSyncExternalStore } from 'react';
import { Badge } from '../design/badge.tsx';
import { Notice } from '../design/notice.tsx';
import { countOf } from '../design/numbers.ts';
import type { Tone } from '../design/tone.ts';
import type { Host, HostView } from '../host/index.ts';
import { CoreTiles } from './core-tiles.tsx';
import { EquipmentControls } from './equipment-controls.tsx';
import { PeerControl } from './peer-control.tsx';

const statuses: Record<HostView['status'], { label: string; tone: Tone; hint?: string }> = {
  stopped: { label: 'Stopped', tone: 'quiet' },
  starting: { label: 'Starting', tone: 'busy' },
  computing: { label: 'Computing', tone: 'busy' },
  waiting: {
    label: 'Waiting for work',
    tone: 'good',
    hint: 'There is no task for you right now. Leave this page open and the next starts by itself.',
  },
  offline: {
    label: 'Offline',
    tone: 'bad',
    hint: 'Your results are kept here, and sent when the server is back.',
  },
  failed: { label: 'Failed', tone: 'bad', hint: 'Reload the page to try again.' },
};

export function HostPanel({ host }: { host: Host }): ReactNode {
  const view = useSyncExternalStore(host.subscribe, host.getSnapshot);
  const coresId = useId();
  const { label, tone, hint } = statuses[view.status];
  const on = view.status !== 'stopped';

  function toggle(event: MouseEvent): void {
    // One button keeps the keyboard's focus, so a double click must not undo itself.
    if (event.detail > 1) return;
    if (on) host.stop();
    else host.start();
  }

  return (
    <section className="card stack">
      <div className="spread">
        <h2>Your computer</h2>
        <span role="status">
          <Badge tone={tone}>{label}</Badge>
        </span>
      </div>
      <button type="button" className={`button switch ${on ? '' : 'primary'}`} onClick={toggle}>
        {on ? 'Stop' : 'Start computing'}
      </button>
      <div className="cores">
        <label htmlFor={coresId}>Cores</label>
        <input
          id={coresId}
          type="range"
          min={1}
          max={view.maxCores}
          value={view.cores}
          onChange={(event) => host.change({ cores: event.target.valueAsNumber })}
        />
        <span>
          {view.cores} of {view.maxCores}
        </span>
      </div>
      <EquipmentControls host={host} view={view} />
      <PeerControl host={host} view={view} />
      <CoreTiles cores={view.cores} tasks={view.tasks} />
      {view.problem && <Notice tone="bad">{view.problem}</Notice>}
      {hint && <Notice tone="quiet">{hint}</Notice>}
      {on && view.elsewhere && (
        <Notice tone="quiet">Another tab is doing the work. These controls apply to it.</Notice>
      )}
      <p className="soft">
        <strong>{countOf(view.finished, 'task')}</strong> finished here
        {view.finished > 0 && '. Thank you!'}
      </p>
    </section>
  );
}
