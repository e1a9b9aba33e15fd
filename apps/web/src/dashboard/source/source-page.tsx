import type { BagSource, BagStatus, KeptApp, Mending } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { api } from '../api/client.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { Empty } from '../layout/empty.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { SelectField } from '../layout/select-field.tsx';
import { type Chosen, held } from '../new-bag/chosen.ts';
import { AppEditor } from '../new-bag/editor/app-editor.tsx';
import { APP_ENDINGS, FileField } from '../new-bag/file-field.tsx';
import { programOf } from '../new-bag/programs.ts';
import { type SavedDraft, useSavedDraft } from '../new-bag/use-saved-draft.ts';
import { useMay } from '../session/access.tsx';
import { WithSource } from './with-source.tsx';
import './source.css';

type Props = { bag: BagStatus; source: BagSource };
type Role = 'app' | 'reduce';
/** Each app's files, the main one first. */
type Sources = Record<Role, Chosen[]>;

const MENDED_MEANWHILE =
  'Someone changed this code while you were editing, so nothing was saved. Copy your changes, and reload the page to see theirs.';

export function SourcePage({ id }: { id: number }): ReactNode {
  return <WithSource id={id}>{(props) => <Source {...props} />}</WithSource>;
}

function Source({ bag, source }: Props): ReactNode {
  const hold = (app?: KeptApp): Chosen[] => app?.source.map((file) => held(bag.id, file)) ?? [];
  const [kept] = useState<Sources>(() => ({ app: hold(source.app), reduce: hold(source.reduce) }));
  const { draft, ...saved } = useSavedDraft(
    `mend ${bag.id} ${source.app.appHash} ${source.reduce?.appHash}`,
    kept,
  );
  return (
    <>
      <PageHeading
        title={`Source of ${bag.name}`}
        above={
          <>
            <Link href="/">Bags</Link> / <Link href={`/bags/${bag.id}`}>Bag {bag.id}</Link>
          </>
        }
      />
      {draft && <Files {...{ bag, source, kept, draft }} {...saved} />}
    </>
  );
}

function Files(
  props: Props & { kept: Sources; draft: Sources } & Omit<SavedDraft<Sources>, 'draft'>,
): ReactNode {
  const { bag, source, kept, draft, edit, discard, isChanged } = props;
  const [, navigate] = useLocation();
  const [search, setSearch] = useSearchParams();
  const mayChange = useMay()('member', bag.project);
  const role: Role = search.get('of') === 'reduce' && source.reduce ? 'reduce' : 'app';
  const files = draft[role];
  const file = files.find(({ name }) => name === search.get('file')) ?? files[0];
  const show = (of: string, name = ''): void => setSearch({ of, file: name }, { replace: true });
  const replace = (old: Chosen | undefined, next: Chosen): void =>
    edit({ [role]: old ? files.map((each) => (each === old ? next : each)) : [next] });

  const mend = useSoleMutation({
    async mutationFn(): Promise<void> {
      const body: Mending = {};
      const latest = await api.getBagSource({ id: bag.id });
      for (const each of ['app', 'reduce'] as const) {
        const [main, ...modules] = draft[each];
        if (!main || draft[each] === kept[each]) continue;
        if (latest[each]?.appHash !== source[each]?.appHash) throw new Error(MENDED_MEANWHILE);
        body[each] = await programOf(main, modules, source[each]);
      }
      await api.mendBag({ id: bag.id, body });
      discard();
      navigate(`/bags/${bag.id}`);
    },
  });

  return (
    <section className="card stack source">
      <div className="pair">
        {source.reduce && (
          <SelectField label="Of" value={role} onChange={({ target }) => show(target.value)}>
            <option value="app">The rows</option>
            <option value="reduce">The reduce</option>
          </SelectField>
        )}
        {file && (
          <SelectField
            label="File"
            value={file.name}
            onChange={({ target }) => show(role, target.value)}
          >
            {files.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </SelectField>
        )}
      </div>
      {file ? (
        <AppEditor
          file={file}
          line={Number(search.get('line')) || undefined}
          onChange={mayChange ? (next) => replace(file, next) : undefined}
          onDrop={mayChange ? (next) => replace(files[0], next) : undefined}
        />
      ) : (
        <Empty title="This bag is from a release that did not keep sources">
          It keeps the source of any app that replaces this one.
        </Empty>
      )}
      {source.earlier.length > 0 && role === 'app' && (
        <p className="soft">
          It has replaced {countOf(source.earlier.length, 'earlier app')}. Each row’s provenance
          names the one that made it, and the archive has them all.
        </p>
      )}
      {mayChange && (
        <>
          <FileField
            label="Mended file"
            hint="Edit the code above, or choose a file in place of the main one."
            accept={APP_ENDINGS}
            files={[]}
            onChange={([next]) => next && replace(files[0], next)}
          />
          {mend.error && <Notice tone="bad">{mend.error.message}</Notice>}
          <div className="row">
            <button
              type="button"
              className="button primary"
              disabled={!isChanged || mend.isPending}
              onClick={() => mend.mutate()}
            >
              Retry with these changes
            </button>
            {isChanged && (
              <button type="button" className="button" onClick={discard}>
                Discard the changes
              </button>
            )}
            <span className="soft">
              Accepted rows are kept. A changed app runs all the others from their start.
            </span>
          </div>
        </>
      )}
    </section>
  );
}
