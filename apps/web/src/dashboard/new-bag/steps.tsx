import type { ReactNode } from 'react';
import { usePolicies } from '../api/queries.ts';
import { BudgetField } from '../budgets/budget-field.tsx';
import { Field } from '../layout/field.tsx';
import { DataFields } from './data-fields.tsx';
import { DeadlineFields } from './deadline-fields.tsx';
import type { Draft } from './draft.ts';
import { FileField } from './file-field.tsx';
import { CommandFields, NeedsFields } from './needs-fields.tsx';
import { SharingFields } from './sharing-fields.tsx';
import { VerificationFields } from './verification-fields.tsx';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

const SAMPLE = `export default async function run(input, task) {
  return { square: input.n ** 2 };
}`;

export function CodeStep({ draft, edit }: Props): ReactNode {
  return (
    <section className="card stack">
      <h2>1. What to run</h2>
      <FileField
        label="App"
        hint="JavaScript, TypeScript, Python or a WASI command. It takes one input and returns one result:"
        files={draft.app}
        onChange={(app) => edit({ app })}
      />
      <pre>{SAMPLE}</pre>
      <CommandFields draft={draft} edit={edit} />
      <FileField
        label="Modules (optional)"
        hint={
          <>
            What the app imports from its own folder. For subfolders and npm packages, use{' '}
            <code>tabgrid submit</code>.
          </>
        }
        multiple
        files={draft.modules}
        onChange={(modules) => edit({ modules })}
      />
      <FileField
        label="Reduce (optional)"
        hint={
          <>
            An app for one last task, which gets all the outputs as <code>task.parents</code>.
          </>
        }
        files={draft.reduce}
        onChange={(reduce) => edit({ reduce })}
      />
    </section>
  );
}

export function InputsStep({ draft, edit }: Props): ReactNode {
  return (
    <section className="card stack">
      <h2>2. On which inputs</h2>
      <div className="choices" role="radiogroup" aria-label="Source of the inputs">
        {(['table', 'grid'] as const).map((source) => (
          <label key={source}>
            <input
              type="radio"
              name="source"
              checked={draft.source === source}
              onChange={() => edit({ source })}
            />
            {source === 'table' ? 'Upload a table' : 'Write a grid'}
          </label>
        ))}
      </div>
      {draft.source === 'table' ? (
        <FileField
          label="Table"
          hint="CSV, TSV, JSON, JSON Lines or XLSX. Each row is one task. Columns named id and after make a workflow."
          files={draft.table}
          onChange={(table) => edit({ table })}
        />
      ) : (
        <Field
          label="Grid"
          hint="One column a line: a range, a range with a step, or a list. Each combination is one task."
        >
          {(control) => (
            <textarea
              {...control}
              rows={3}
              spellCheck={false}
              autoCapitalize="off"
              placeholder={'n=1..100\nt=1.5..3:0.1\nmodel=fast,exact'}
              value={draft.grid}
              onChange={(event) => edit({ grid: event.target.value })}
            />
          )}
        </Field>
      )}
      <DataFields draft={draft} edit={edit} />
    </section>
  );
}

export function SettingsStep({ draft, edit }: Props): ReactNode {
  const policies = usePolicies().data ?? [{ name: draft.policy, summary: '' }];
  return (
    <section className="card stack">
      <h2>3. Settings</h2>
      <div className="halves">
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
      <SharingFields draft={draft} edit={edit} />
      <DeadlineFields draft={draft} edit={edit} />
      <VerificationFields draft={draft} edit={edit} />
      <NeedsFields draft={draft} edit={edit} />
      <BudgetField draft={draft} edit={edit} />
    </section>
  );
}
