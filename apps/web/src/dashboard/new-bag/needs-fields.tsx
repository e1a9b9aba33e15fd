import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import { Check } from './check.tsx';
import type { DraftProps } from './draft.ts';
import { checkControl, textControl } from './setting-controls.ts';

export function NeedsFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <TextField
        label="Memory in MiB (optional)"
        hint="Only hosts that lend this much for each task."
        type="number"
        min={1}
        {...textControl('memoryMib', { draft, edit })}
      />
      <Check label="The app needs WebGPU" {...checkControl('webgpu', { draft, edit })} />
      <Check
        label="Keep it at home, away from peers’ hosts"
        {...checkControl('atHome', { draft, edit })}
      />
    </>
  );
}
