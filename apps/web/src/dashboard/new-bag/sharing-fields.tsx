import type { ReactNode } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { TICKETS_INPUT } from '../projects/tickets.tsx';
import type { DraftProps } from './draft.ts';
import { textControl } from './setting-controls.ts';

export function SharingFields({ draft, edit }: DraftProps): ReactNode {
  const projects = useWorkplaces();
  return (
    <div className="pair">
      <SelectField label="Project" {...textControl('project', { draft, edit })}>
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
        {...textControl('tickets', { draft, edit })}
      />
    </div>
  );
}
