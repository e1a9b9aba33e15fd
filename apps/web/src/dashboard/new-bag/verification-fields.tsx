import type { ReactNode } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import type { DraftProps } from './draft.ts';
import { textControl } from './setting-controls.ts';

const MODES: Record<string, string> = {
  'quorum:2': 'Two volunteers must agree on each result.',
  'quorum:3': 'Three volunteers must agree on each result.',
  adaptive:
    'Cheaper, for friendly crowds. A proven volunteer’s results are checked only at random, so a rare lie usually gets through.',
  none: 'The first result is accepted. Choose this only if you trust everyone who has the link.',
};

export function VerificationFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <div className="pair">
        <SelectField
          label="Verification"
          hint={MODES[draft.verify]}
          {...textControl('verify', { draft, edit })}
        >
          {[...new Set([...Object.keys(MODES), draft.verify])].map((mode) => (
            <option key={mode}>{mode}</option>
          ))}
        </SelectField>
        <TextField
          label="Seed (optional)"
          hint="The same seed gives the same random numbers."
          type="number"
          min={0}
          max={2 ** 31 - 1}
          placeholder="A fresh one"
          {...textControl('seed', { draft, edit })}
        />
      </div>
      <div className="pair">
        <TextField
          label="Ignore (optional)"
          hint="Parts of the output that are not compared, such as output.seconds, with commas between."
          disabled={draft.verify === 'none'}
          {...textControl('ignore', { draft, edit })}
        />
        <TextField
          label="Tolerance"
          hint="The relative difference within which two numbers agree. Only WebGPU needs more than 0."
          type="number"
          min={0}
          max={1}
          step="any"
          required
          disabled={draft.verify === 'none'}
          {...textControl('tolerance', { draft, edit })}
        />
      </div>
      <TextField
        label="Stop at a hit (optional)"
        hint="A field of the output, such as found. The bag ends at the first verified row that sets it."
        spellCheck={false}
        autoCapitalize="off"
        {...textControl('until', { draft, edit })}
      />
    </>
  );
}
