import { type ReactNode, useEffect, useState } from 'react';
import { hasGraphics, LEAST_MEMORY_MIB, maxMemoryMib } from '../../host/equipment.ts';
import type { Choosing } from '../lending.ts';
import { Slider, Tick } from './inputs.tsx';

const NO_GRAPHICS = 'This browser offers no graphics processor. Its cores still help.';

export function MemoryControl({ host, view }: Choosing): ReactNode {
  return (
    <Slider
      label="Memory"
      min={LEAST_MEMORY_MIB}
      max={maxMemoryMib()}
      step={LEAST_MEMORY_MIB}
      value={view.memoryMib}
      reading={`${view.memoryMib / 1024} GiB`}
      onChange={(memoryMib) => host.change({ memoryMib })}
    />
  );
}

export function EquipmentControls({ host, view }: Choosing): ReactNode {
  const [found, setFound] = useState(true);
  useEffect(() => {
    if (view.webgpu) void hasGraphics().then(setFound);
  }, [view.webgpu]);

  return (
    <>
      <MemoryControl host={host} view={view} />
      <Tick
        label="Lend my graphics processor too"
        checked={view.webgpu}
        note={view.webgpu && !found ? NO_GRAPHICS : undefined}
        onChange={(webgpu) => host.change({ webgpu })}
      />
    </>
  );
}
