import { memo, type ReactNode } from 'react';
import type { Host } from '../../host/index.ts';
import { LEAST_CPU_PERCENT } from '../../host/running/duty.ts';
import { useChoices } from '../lending.ts';
import { Slider } from './inputs.tsx';

export const LoadControls = memo(function LoadControls({ host }: { host: Host }): ReactNode {
  const { view } = useChoices(host);
  return (
    <div>
      <Slider
        label="Cores"
        min={1}
        max={view.maxCores}
        value={view.cores}
        reading={`${view.cores} of ${view.maxCores}`}
        onChange={(cores) => host.change({ cores })}
      />
      <Slider
        label="CPU use"
        min={LEAST_CPU_PERCENT}
        max={100}
        step={5}
        value={view.cpuPercent}
        reading={`${view.cpuPercent}% of each`}
        onChange={(cpuPercent) => host.change({ cpuPercent })}
      />
    </div>
  );
});
