import type { ReactNode } from 'react';
import { usePolicies } from '../api/queries.ts';
import { BudgetField } from '../budgets/budget-field.tsx';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { DeadlineFields } from './deadline-fields.tsx';
import type { DraftProps } from './draft.ts';
import { Folded } from './folded.tsx';
import { NeedsFields } from './needs-fields.tsx';
import { RunFields } from './run-fields.tsx';
import { textControl } from './setting-controls.ts';
import { SharingFields } from './sharing-fields.tsx';
import { VerificationFields } from './verification-fields.tsx';

export function SettingsSection({ draft, edit }: DraftProps): ReactNode {
  const policies = usePolicies().data ?? [{ name: draft.policy, summary: '' }];
  return (
    <section className="card stack">
      <h2>4. Settings</h2>
      <div className="pair">
        <TextField
          label="Name (optional)"
          hint="Volunteers see it."
          {...textControl('name', { draft, edit })}
        />
        <SelectField
          label="Scheduling policy"
          hint={policies.find(({ name }) => name === draft.policy)?.summary}
          {...textControl('policy', { draft, edit })}
        >
          {policies.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
      </div>
      <VerificationFields draft={draft} edit={edit} />
      <SharingFields draft={draft} edit={edit} />
      <Folded title="Time, money and hosts">
        <DeadlineFields draft={draft} edit={edit} />
        <BudgetField draft={draft} edit={edit} />
        <NeedsFields draft={draft} edit={edit} />
      </Folded>
      <Folded title="Limits and the clock">
        <RunFields draft={draft} edit={edit} />
      </Folded>
    </section>
  );
}
