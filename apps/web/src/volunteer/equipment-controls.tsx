import { type ReactNode, useEffect, useId, useState } from 'react';
import { Notice } from '../design/notice.tsx';
import { hasGraphics, LEAST_MEMORY_MIB, maxMemoryMib } from '../host/equipment.ts';
import type { Host, HostView } from '../host/index.ts';

export function EquipmentControls({ host, view }: { host: Host; view: HostView }): ReactNode {
  const memoryId = useId();
  const [found, setFound] = useState(true);
  useEffect(() => {
    if (view.webgpu) void hasGraphics().then(setFound);
  }, [view.webgpu]);

  return (
    <>
      <div className="cores">
        <label htmlFor={memoryId}>Memory</label>
        <input
          id={memoryId}
          type="range"
          min={LEAST_MEMORY_MIB}
          max={maxMemoryMib()}
          step={LEAST_MEMORY_MIB}
          value={view.memoryMib}
          onChange={(event) => host.change({ memoryMib: event.target.valueAsNumber })}
        />
        <span>{view.memoryMib / 1024} GiB</span>
      </div>
      <label className="row">
        <input
          type="checkbox"
          checked={view.webgpu}
          onChange={(event) => host.change({ webgpu: event.target.checked })}
        />
        Lend my graphics processor too
      </label>
      {view.webgpu && !found && (
        <Notice tone="quiet">
          This browser offers no graphics processor. Its cores still help.
        </Notice>
      )}
    </>
  );
}
