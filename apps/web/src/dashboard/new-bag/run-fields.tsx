import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import type { DraftProps } from './draft.ts';
import { textControl } from './setting-controls.ts';

export function RunFields(form: DraftProps): ReactNode {
  return (
    <>
      <div className="pair">
        <TextField
          label="Timeout in seconds"
          hint="A run fails after this long with no checkpoint or result."
          type="number"
          min={1}
          max={1_000_000}
          step="any"
          {...textControl('timeoutSeconds', form)}
        />
        <TextField
          label="Error target"
          hint="The chance of a wrong result that adaptive checking accepts."
          type="number"
          min={1e-9}
          max={0.02}
          step="any"
          disabled={form.draft.verify !== 'adaptive'}
          {...textControl('errorTarget', form)}
        />
      </div>
      <TextField
        label="Most seconds for a task (optional)"
        hint="A task fails after this much computing in all, whatever its checkpoints."
        type="number"
        min={1}
        max={100_000_000}
        step="any"
        {...textControl('maxSeconds', form)}
      />
      <TextField
        label="Clock (optional)"
        hint="When the first task’s clock starts, such as 2031-03-04T09:00:00Z."
        spellCheck={false}
        placeholder="Near the present"
        {...textControl('clock', form)}
      />
    </>
  );
}
