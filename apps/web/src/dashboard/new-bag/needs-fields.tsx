import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import { Check } from './check.tsx';
import type { DraftProps } from './draft.ts';

export function NeedsFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <TextField
        label="Memory in MiB (optional)"
        hint="Only hosts that lend this much for each task."
        type="number"
        min={1}
        value={draft.memoryMib}
        onChange={(event) => edit({ memoryMib: event.target.value })}
      />
      <Check
        label="The app needs WebGPU"
        checked={draft.webgpu}
        onChange={(webgpu) => edit({ webgpu })}
      />
      <Check
        label="Keep it at home, away from peers’ hosts"
        checked={draft.atHome}
        onChange={(atHome) => edit({ atHome })}
      />
    </>
  );
}
