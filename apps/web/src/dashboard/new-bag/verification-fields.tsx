import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import type { Draft } from './draft.ts';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

const MODES: Record<string, string> = {
  adaptive: 'Newcomers’ results are always checked by another volunteer, proven ones’ at random.',
  'quorum:2': 'Two volunteers must agree on each result.',
  'quorum:3': 'Three volunteers must agree on each result.',
  none: 'The first result is accepted. Choose this only if you trust everyone who has the link.',
};

export function VerificationFields({ draft, edit }: Props): ReactNode {
  return (
    <div className="pair">
      <Field label="Verification" hint={MODES[draft.verify]}>
        {(control) => (
          <select
            {...control}
            value={draft.verify}
            onChange={(event) => edit({ verify: event.target.value })}
          >
            {Object.keys(MODES).map((mode) => (
              <option key={mode}>{mode}</option>
            ))}
          </select>
        )}
      </Field>
      <Field
        label="Tolerance"
        hint="The relative difference within which two numbers agree. Browsers differ in the last digits."
      >
        {(control) => (
          <input
            {...control}
            type="number"
            min={0}
            max={1}
            step="any"
            required
            disabled={draft.verify === 'none'}
            value={draft.tolerance}
            onChange={(event) => edit({ tolerance: event.target.value })}
          />
        )}
      </Field>
    </div>
  );
}
