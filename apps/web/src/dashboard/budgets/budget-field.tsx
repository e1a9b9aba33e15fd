import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import type { DraftProps } from '../new-bag/draft.ts';
import { textControl } from '../new-bag/setting-controls.ts';
import { AMOUNT } from './amount.ts';

export function BudgetField({ draft, edit }: DraftProps): ReactNode {
  return (
    <TextField
      label="Budget (optional)"
      hint="The most to spend on paid hosts. 0 keeps to free ones."
      {...AMOUNT}
      placeholder="No limit"
      {...textControl('budget', { draft, edit })}
    />
  );
}
