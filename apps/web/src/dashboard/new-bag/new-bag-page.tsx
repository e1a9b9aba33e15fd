import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { type Draft, emptyDraft, submitDraft } from './draft.ts';
import { CodeStep, InputsStep, SettingsStep } from './steps.tsx';
import './new-bag.css';

export function NewBagPage(): ReactNode {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState(emptyDraft);
  const submit = useMutation({ mutationFn: submitDraft });
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate(draft, { onSuccess: ({ id }) => navigate(`/bags/${id}`) });
      }}
    >
      <PageHeading title="New bag" above={<Link href="/">Bags</Link>} />
      <div className="halves steps">
        <CodeStep draft={draft} edit={edit} />
        <InputsStep draft={draft} edit={edit} />
      </div>
      <SettingsStep draft={draft} edit={edit} />
      {submit.error && <Notice tone="bad">{submit.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={submit.isPending}>
          Submit bag
        </button>
        <span className="soft" role="status">
          {submit.isPending && 'Uploading the files and checking every row…'}
        </span>
      </div>
    </form>
  );
}
