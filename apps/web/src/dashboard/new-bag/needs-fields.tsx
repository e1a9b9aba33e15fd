import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import { Check } from './check.tsx';
import { type Draft, isCommand } from './draft.ts';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

export function CommandFields({ draft, edit }: Props): ReactNode {
  if (!isCommand(draft)) return null;
  return (
    <>
      <Field label="Arguments (optional)" hint="{column} stands for a cell of the task’s row.">
        {(control) => (
          <input
            {...control}
            type="text"
            spellCheck={false}
            autoCapitalize="off"
            placeholder="--size {n}"
            value={draft.args}
            onChange={(event) => edit({ args: event.target.value })}
          />
        )}
      </Field>
      <Check
        label="Add checkpoints, so that a task outlives its visitor"
        checked={draft.checkpoints}
        onChange={(checkpoints) => edit({ checkpoints })}
      />
    </>
  );
}

export function NeedsFields({ draft, edit }: Props): ReactNode {
  return (
    <>
      <Field label="Memory in MiB (optional)" hint="Only hosts that lend this much for each task.">
        {(control) => (
          <input
            {...control}
            type="number"
            min={1}
            value={draft.memoryMib}
            onChange={(event) => edit({ memoryMib: event.target.value })}
          />
        )}
      </Field>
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
