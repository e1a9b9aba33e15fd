import { POLICY_OF_CLASS } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { type DraftProps, emptyDraft } from './draft.ts';

const { economy, urgent } = POLICY_OF_CLASS;

/** A class is another name for a policy, so the two fields move together. */
export function DeadlineFields({ draft, edit }: DraftProps): ReactNode {
  const hasDeadline = draft.deadline.trim() !== '';
  const hasClass = draft.policy === economy || draft.policy === urgent;

  function setDeadline(deadline: string): void {
    const isGiven = deadline.trim() !== '';
    let { policy } = draft;
    if (isGiven && !hasDeadline && policy === emptyDraft.policy) policy = economy;
    if (!isGiven && hasClass) policy = emptyDraft.policy;
    edit({ deadline, policy });
  }

  return (
    <div className="pair">
      <TextField
        label="Deadline (optional)"
        hint="A duration or a time: 1h30m, 17:00, Friday 9am, 2031-03-04."
        spellCheck={false}
        autoCapitalize="off"
        name="deadline"
        value={draft.deadline}
        onChange={(event) => setDeadline(event.target.value)}
      />
      <SelectField
        label="Service class"
        name="serviceClass"
        hint="With a deadline, each task gets a backup on another volunteer."
        disabled={!hasDeadline}
        value={hasClass ? draft.policy : ''}
        onChange={(event) => edit({ policy: event.target.value || emptyDraft.policy })}
      >
        <option value="">None</option>
        <option value={economy}>Economy: backups that reserve least</option>
        <option value={urgent}>Urgent: backups that end first</option>
      </SelectField>
    </div>
  );
}
