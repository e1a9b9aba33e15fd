import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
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
      <label className="row">
        <input
          type="checkbox"
          checked={draft.checkpoints}
          onChange={(event) => edit({ checkpoints: event.target.checked })}
        />
        Add checkpoints, so that a task outlives its visitor
      </label>
    </>
  );
}

export function NeedsFields({ draft, edit }: Props): ReactNode {
  return (
    <div className="halves">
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
      <label className="row">
        <input
          type="checkbox"
          checked={draft.webgpu}
          onChange={(event) => edit({ webgpu: event.target.checked })}
        />
        The app needs WebGPU
      </label>
      <label className="row">
        <input
          type="checkbox"
          checked={draft.atHome}
          onChange={(event) => edit({ atHome: event.target.checked })}
        />
        Keep it at home, away from peers’ hosts
      </label>
    </div>
  );
}
