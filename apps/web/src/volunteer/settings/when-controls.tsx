import type { ReactNode } from 'react';
import type { HostView } from '../../host/index.ts';
import type { Choosing } from '../lending.ts';
import { Tick } from './inputs.tsx';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
const NIGHT = { from: '22:00', to: '07:00' };

export function WhenControls({ host, view: { settings, conditions } }: Choosing): ReactNode {
  const { hours } = settings;
  return (
    <>
      <label className="row">
        Compute while this tab is
        <select
          value={settings.only ?? ''}
          onChange={({ target }) =>
            host.change({ only: (target.value || undefined) as HostView['settings']['only'] })
          }
        >
          <option value="">visible or hidden</option>
          <option value="visible">visible only</option>
          <option value="hidden">hidden only</option>
        </select>
      </label>
      <Tick
        label="Pause on battery"
        checked={!settings.onBattery}
        unavailable={conditions.onBattery === undefined}
        onChange={(pause) => host.change({ onBattery: !pause })}
      />
      <Tick
        label="Pause on metered data"
        checked={!settings.onMetered}
        unavailable={conditions.metered === undefined}
        onChange={(pause) => host.change({ onMetered: !pause })}
      />
      <Tick
        label="Only at certain hours"
        checked={hours !== undefined}
        onChange={(only) => host.change({ hours: only ? NIGHT : undefined })}
      />
      {hours && (
        <div className="row hours">
          <Hour
            label="From"
            at={hours.from}
            onChange={(from) => host.change({ hours: { ...hours, from } })}
          />
          <Hour
            label="until"
            at={hours.to}
            onChange={(to) => host.change({ hours: { ...hours, to } })}
          />
        </div>
      )}
    </>
  );
}

type HourProps = { label: string; at: string; onChange(at: string): void };

function Hour({ label, at, onChange }: HourProps): ReactNode {
  return (
    <label className="row">
      {label}
      <select value={at} onChange={(event) => onChange(event.target.value)}>
        {HOURS.map((hour) => (
          <option key={hour}>{hour}</option>
        ))}
      </select>
    </label>
  );
}
