import type { ReactNode } from 'react';
import { usePolicies } from '../api/queries.ts';
import { BudgetField } from '../budgets/budget-field.tsx';
import { Field } from '../layout/field.tsx';
import { DeadlineFields } from './deadline-fields.tsx';
import type { Draft } from './draft.ts';
import { Folded } from './folded.tsx';
import { NeedsFields } from './needs-fields.tsx';
import { SharingFields } from './sharing-fields.tsx';
import { VerificationFields } from './verification-fields.tsx';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

export function SettingsStep({ draft, edit }: Props): ReactNode {
  const policies = usePolicies().data ?? [{ name: draft.policy, summary: '' }];
  return (
    <section className="card stack">
      <h2>4. Settings</h2>
      <div className="pair">
        <Field label="Name (optional)" hint="Volunteers see it.">
          {(control) => (
            <input
              {...control}
              type="text"
              value={draft.name}
              onChange={(event) => edit({ name: event.target.value })}
            />
          )}
        </Field>
        <Field
          label="Scheduling policy"
          hint={policies.find(({ name }) => name === draft.policy)?.summary}
        >
          {(control) => (
            <select
              {...control}
              value={draft.policy}
              onChange={(event) => edit({ policy: event.target.value })}
            >
              {policies.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <VerificationFields draft={draft} edit={edit} />
      <SharingFields draft={draft} edit={edit} />
      <Folded title="Time, money and hosts">
        <DeadlineFields draft={draft} edit={edit} />
        <BudgetField draft={draft} edit={edit} />
        <NeedsFields draft={draft} edit={edit} />
      </Folded>
    </section>
  );
}
