import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import { Check } from './check.tsx';
import { appOf, type DraftProps, isCommand } from './draft.ts';
import { Folded } from './folded.tsx';
import { checkControl, textControl } from './setting-controls.ts';

export function CommandFields({ draft, edit }: DraftProps): ReactNode {
  if (!isCommand(draft)) return null;
  const fields = (
    <>
      <TextField
        label="Arguments (optional)"
        hint="{column} stands for a cell of the task’s row."
        spellCheck={false}
        autoCapitalize="off"
        placeholder="--size {n}"
        {...textControl('args', { draft, edit })}
      />
      <TextField
        label="Environment (optional)"
        spellCheck={false}
        autoCapitalize="off"
        placeholder="MODE=fast SEED={seed}"
        {...textControl('env', { draft, edit })}
      />
      <div className="pair">
        <TextField
          label="File on stdin (optional)"
          hint="A data file’s name, or {column}."
          spellCheck={false}
          autoCapitalize="off"
          placeholder="The row, as JSON"
          {...textControl('stdin', { draft, edit })}
        />
        <TextField
          label="Save stdout as (optional)"
          hint="For output that is large or binary."
          spellCheck={false}
          autoCapitalize="off"
          {...textControl('stdout', { draft, edit })}
        />
      </div>
      <TextField
        label="Good exit statuses (optional)"
        hint="Such as 0,10,20. Each row then has its status."
        placeholder="0"
        {...textControl('okExit', { draft, edit })}
      />
      <Check
        label="Add checkpoints, so that a task outlives its visitor"
        {...checkControl('checkpoints', { draft, edit })}
      />
    </>
  );
  if (!/\.(?:py|r)$/i.test(appOf(draft).name)) return fields;
  const { args, env, stdin, stdout, okExit } = draft;
  return (
    <Folded title="As a plain script" inUse={[args, env, stdin, stdout, okExit].some(Boolean)}>
      {fields}
    </Folded>
  );
}
