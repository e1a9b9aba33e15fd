import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { PageHeading } from '../layout/page-heading.tsx';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { CodeSection } from './code-section.tsx';
import { DataFields } from './data-fields.tsx';
import { appOf, type Draft, emptyDraft, submitDraft } from './draft.ts';
import { Folded } from './folded.tsx';
import { RowsFields } from './rows-fields.tsx';
import { SettingsSection } from './settings-section.tsx';
import { EstimatedTime } from './trial/estimated-time.tsx';
import { TrialSection } from './trial/trial-section.tsx';
import { useTrial } from './trial/use-trial.ts';
import { usePreview } from './use-preview.ts';
import './new-bag.css';

export function NewBagPage(): ReactNode {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState(emptyDraft);
  const edit = (change: Partial<Draft>): void => setDraft((old) => ({ ...old, ...change }));
  const workplaces = useWorkplaces();
  const project = draft.project || workplaces[0]?.slug;
  const preview = usePreview(project, draft);
  const trial = useTrial(draft, project);
  const submit = useMutation({
    mutationFn: (sent: Draft) => submitDraft({ ...sent, project: project ?? '' }),
  });
  const { unitMs, speed = 1 } = trial.tried ?? {};

  return (
    <form
      className="stack new-bag"
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate(draft, { onSuccess: ({ id }) => navigate(`/bags/${id}`) });
      }}
    >
      <PageHeading title="New bag" above={<Link href="/">Bags</Link>} />
      <div className="halves sections">
        <CodeSection draft={draft} edit={edit} />
        <section className="card stack">
          <h2>2. On which inputs</h2>
          <RowsFields rows={draft} preview={preview} edit={edit} />
          <Folded title="Files for the tasks to read" inUse={draft.files.length > 0}>
            <DataFields draft={draft} edit={edit} />
          </Folded>
        </section>
        <TrialSection trial={trial}>
          {project && preview.data && unitMs !== undefined && (
            <EstimatedTime {...{ draft, project, unitMs, speed }} inputs={preview.data} />
          )}
        </TrialSection>
        <SettingsSection draft={{ ...draft, project: project ?? '' }} edit={edit} />
      </div>
      <div className="stack submit-bar">
        {submit.error && submit.variables === draft && (
          <Notice tone="bad">{submit.error.message}</Notice>
        )}
        <div className="row">
          <button type="submit" className="button primary" disabled={submit.isPending}>
            Submit bag
          </button>
          <span className="soft" role="status">
            {submit.isPending
              ? 'Uploading the files and checking every row…'
              : preview.data && `${appOf(draft).name} on ${countOf(preview.data.tasks, 'row')}`}
            {!submit.isPending &&
              preview.data &&
              workplaces.length > 1 &&
              `, in the project ${project}`}
          </span>
        </div>
      </div>
    </form>
  );
}
