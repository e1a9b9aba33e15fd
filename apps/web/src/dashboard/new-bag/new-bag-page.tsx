import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { PageHeading } from '../layout/page-heading.tsx';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { ArchiveField } from './archive-field.tsx';
import { CodeSection } from './code-section.tsx';
import { DataFields } from './data-fields.tsx';
import { appOf, type Draft, emptyDraft, submitDraft } from './draft.ts';
import { Folded } from './folded.tsx';
import { RowsFields } from './rows-fields.tsx';
import { SettingsSection } from './settings-section.tsx';
import { EstimatedTime } from './trial/estimated-time.tsx';
import { TrialSection } from './trial/trial-section.tsx';
import { useTrial } from './trial/use-trial.ts';
import { useCheck } from './use-check.ts';
import { usePreview } from './use-preview.ts';
import { type SavedDraft, useSavedDraft } from './use-saved-draft.ts';
import './new-bag.css';

export function NewBagPage(): ReactNode {
  return (
    <BagForm name="new" title="New bag" blank={emptyDraft} above={<Link href="/">Bags</Link>}>
      <ArchiveField />
    </BagForm>
  );
}

type Props = { name: string; title: string; blank: Draft; above: ReactNode; children?: ReactNode };

/** `name` is the one under which its draft is kept. */
export function BagForm({ name, blank, children, ...heading }: Props): ReactNode {
  const { draft, ...saved } = useSavedDraft(name, blank);
  // Some fields hold text of their own, which must go with the draft.
  const [round, setRound] = useState(0);
  function startOver(): void {
    if (!confirm('Discard all that you have entered here?')) return;
    saved.discard();
    setRound(round + 1);
  }
  return (
    <>
      <PageHeading {...heading}>
        {saved.isChanged && (
          <button type="button" className="button" onClick={startOver}>
            Discard this draft
          </button>
        )}
      </PageHeading>
      {children}
      {draft && <Form key={round} held={draft} {...saved} />}
    </>
  );
}

/** Enter in a field would submit a bag that is half filled in. */
function ignoreEnter(event: KeyboardEvent): void {
  if (
    event.key === 'Enter' &&
    event.target instanceof HTMLInputElement &&
    event.target.type !== 'file'
  )
    event.preventDefault();
}

function Form({ held, ...saved }: { held: Draft } & Omit<SavedDraft<Draft>, 'draft'>): ReactNode {
  const [, navigate] = useLocation();
  const workplaces = useWorkplaces();
  const project = workplaces.find(({ slug }) => slug === held.project)?.slug ?? workplaces[0]?.slug;
  const draft = { ...held, project: project ?? '' };
  function edit(change: Partial<Draft>): void {
    // Other rows with the original's seed would draw the same numbers again.
    const { like, seed, source } = held;
    if (like && change.source === 'kept' && seed === '') saved.edit({ seed: like.seed });
    else if (like && change.source && source === 'kept' && seed === like.seed)
      saved.edit({ seed: '' });
    saved.edit(change);
  }
  const preview = usePreview(project, draft);
  // A check fetches the packages that the code names, so it waits until the typing is over.
  const [isCoding, setIsCoding] = useState(false);
  const check = useCheck(draft, preview.data !== undefined && !isCoding);
  const trial = useTrial(draft, project);
  const submit = useSoleMutation({
    mutationFn: (sent: Draft) => submitDraft({ ...sent, project: project ?? '' }),
    onSuccess: saved.discard,
  });
  const refusal = submit.variables === held ? submit.error?.message : undefined;
  const { unitMs, speed = 1 } = trial.tried ?? {};

  return (
    <form
      className="stack new-bag"
      onKeyDown={ignoreEnter}
      onFocus={({ target }) => setIsCoding(target.closest('.editor') !== null)}
      onBlur={() => setIsCoding(false)}
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate(held, { onSuccess: ({ id }) => navigate(`/bags/${id}`) });
      }}
    >
      <div className="halves sections">
        <CodeSection draft={draft} edit={edit} />
        <section className="card stack">
          <h2>2. On which inputs</h2>
          <RowsFields rows={draft} preview={preview} edit={edit} />
          <Folded title="Files for the tasks to read" inUse={draft.files.length > 0}>
            <DataFields draft={draft} edit={edit} />
          </Folded>
        </section>
        <TrialSection trial={trial} hasReduce={draft.reduce.length > 0}>
          {project && preview.data && unitMs !== undefined && (
            <EstimatedTime {...{ draft, project, unitMs, speed }} inputs={preview.data} />
          )}
        </TrialSection>
        <SettingsSection draft={draft} edit={edit} />
      </div>
      <div className="stack submit-bar">
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <div className="check-notes" role="status">
          {!refusal && check.refusal && (
            <p className="notice" data-tone="bad">
              {check.refusal}
            </p>
          )}
          {check.notes.length > 0 && <p className="soft">{check.notes.join(' ')}</p>}
        </div>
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
