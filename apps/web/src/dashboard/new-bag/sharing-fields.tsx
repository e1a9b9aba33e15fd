import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { TICKETS_INPUT } from '../projects/tickets.tsx';
import type { Draft } from './draft.ts';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

export function SharingFields({ draft, edit }: Props): ReactNode {
  const projects = useWorkplaces();
  return (
    <div className="pair">
      <Field label="Project">
        {(control) => (
          <select
            {...control}
            value={draft.project}
            onChange={(event) => edit({ project: event.target.value })}
          >
            {projects.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label="Tickets" hint="Its share of the hosts, beside the project’s other bags.">
        {(control) => (
          <input
            {...control}
            {...TICKETS_INPUT}
            value={draft.tickets}
            onChange={(event) => edit({ tickets: event.target.value })}
          />
        )}
      </Field>
    </div>
  );
}
