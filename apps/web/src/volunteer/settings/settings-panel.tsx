import type { ProjectSummary } from '@tabgrid/core';
import type { ReactNode } from 'react';
import type { Host } from '../../host/index.ts';
import { showsPictures } from '../computer/pictures.tsx';
import { useChoices } from '../lending.ts';
import { DeleteData } from './delete-data.tsx';
import { EquipmentControls } from './equipment-controls.tsx';
import { Tick } from './inputs.tsx';
import { PeerControl } from './peer-control.tsx';
import { WhenControls } from './when-controls.tsx';

export function SettingsPanel({
  host,
  project,
}: {
  host: Host;
  project?: ProjectSummary;
}): ReactNode {
  const choosing = useChoices(host);
  const { settings } = choosing.view;
  return (
    <section className="card stack settings">
      <h2>Your settings</h2>
      <fieldset className="stack">
        <legend>When</legend>
        <WhenControls {...choosing} />
      </fieldset>
      <fieldset className="stack">
        <legend>What else you lend</legend>
        <EquipmentControls {...choosing} />
        <PeerControl {...choosing} />
      </fieldset>
      <fieldset className="stack">
        <legend>This screen</legend>
        <Tick
          label="Keep the screen awake"
          checked={settings.keepAwake ?? false}
          unavailable={!navigator.wakeLock}
          onChange={(keepAwake) => host.change({ keepAwake })}
        />
        <Tick
          label="Show live pictures"
          checked={showsPictures(settings)}
          onChange={(show) => host.change({ hidePictures: !show })}
        />
      </fieldset>
      <DeleteData {...choosing} project={project} />
    </section>
  );
}
