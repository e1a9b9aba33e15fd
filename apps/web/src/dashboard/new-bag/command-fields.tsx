import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import { Check } from './check.tsx';
import { type DraftProps, isCommand } from './draft.ts';
import { checkControl, textControl } from './setting-controls.ts';

export function CommandFields({ draft, edit }: DraftProps): ReactNode {
  if (!isCommand(draft)) return null;
  return (
    <>
      <TextField
        label="Arguments (optional)"
        hint="{column} stands for a cell of the task’s row."
        spellCheck={false}
        autoCapitalize="off"
        placeholder="--size {n}"
        {...textControl('args', { draft, edit })}
      />
      <Check
        label="Add checkpoints, so that a task outlives its visitor"
        {...checkControl('checkpoints', { draft, edit })}
      />
    </>
  );
}
