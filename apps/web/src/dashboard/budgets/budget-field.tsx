import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import type { Draft } from '../new-bag/draft.ts';
import { AMOUNT } from './forms.ts';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

export function BudgetField({ draft, edit }: Props): ReactNode {
  return (
    <Field label="Budget (optional)" hint="The most to spend on paid hosts. 0 keeps to free ones.">
      {(control) => (
        <input
          {...control}
          {...AMOUNT}
          placeholder="No limit"
          value={draft.budget}
          onChange={(event) => edit({ budget: event.target.value })}
        />
      )}
    </Field>
  );
}
