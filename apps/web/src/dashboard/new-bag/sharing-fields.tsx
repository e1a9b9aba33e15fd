import type { ReactNode } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { TICKETS_INPUT } from '../projects/tickets.tsx';
import type { DraftProps } from './draft.ts';

export function SharingFields({ draft, edit }: DraftProps): ReactNode {
  const projects = useWorkplaces();
  return (
    <div className="pair">
      <SelectField
        label="Project"
        value={draft.project}
        onChange={(event) => edit({ project: event.target.value })}
      >
        {projects.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Tickets"
        hint="Its share of the hosts, beside the project’s other bags."
        {...TICKETS_INPUT}
        value={draft.tickets}
        onChange={(event) => edit({ tickets: event.target.value })}
      />
    </div>
  );
}
