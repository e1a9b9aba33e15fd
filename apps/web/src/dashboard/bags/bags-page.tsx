import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { countOf, formatCount } from '../../design/numbers.ts';
import { useBags } from '../api/queries.ts';
import { VolunteerLink } from '../hosts/volunteer-link.tsx';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { BagBadge } from '../layout/state-badge.tsx';
import { Time } from '../layout/time.tsx';
import { useChosenProject } from '../projects/chosen-project.tsx';
import { Only } from '../session/access.tsx';
import { BagMeter } from './bag-progress.tsx';
import { DeletedBags } from './deleted-bags.tsx';
import { outlook } from './outlook.ts';
import './bags.css';

const PAGE = 50;

export function BagsPage(): ReactNode {
  const project = useChosenProject();
  return (
    <>
      <PageHeading title="Bags">
        <Only as="member" project={project?.slug}>
          <Link href="/bags/new" className="button primary">
            New bag
          </Link>
        </Only>
      </PageHeading>
      <BagList key={project?.slug} project={project?.slug} />
      <DeletedBags project={project?.slug} />
      <VolunteerLink />
    </>
  );
}

function BagList({ project }: { project: string | undefined }): ReactNode {
  // The id of the last bag on each newer page.
  const [passed, setPassed] = useState<number[]>([]);
  const before = passed.at(-1);
  // One bag more than is shown tells whether there is an older page.
  const page = { limit: PAGE + 1, project: project || undefined, before };
  return (
    <Loaded query={useBags(page)}>
      {(found) => {
        if (found.length === 0 && !before) {
          return (
            <Empty title="No bags yet">
              A bag is one function and a table of inputs. Each row becomes a task for a volunteer’s
              browser. <a href="/manual/start/tutorial.html">The tutorial</a> makes one, step by
              step.
            </Empty>
          );
        }
        const last = found.length > PAGE ? found[PAGE - 1] : undefined;
        return (
          <>
            <ul className="card bag-list" aria-label="Bags">
              {found.slice(0, PAGE).map((bag) => (
                <BagItem key={bag.id} bag={bag} namesProject={!project} />
              ))}
            </ul>
            {(before || last) && (
              <nav className="row" aria-label="Pages of bags">
                <button
                  type="button"
                  className="button"
                  disabled={!before}
                  onClick={() => setPassed(passed.slice(0, -1))}
                >
                  Newer
                </button>
                <button
                  type="button"
                  className="button"
                  disabled={!last}
                  onClick={() => last && setPassed([...passed, last.id])}
                >
                  Older
                </button>
              </nav>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function BagItem({ bag, namesProject }: { bag: BagStatus; namesProject: boolean }): ReactNode {
  const { done, failed, total } = bag.tasks;
  return (
    <li>
      <div>
        <div className="row">
          <Link href={`/bags/${bag.id}`}>{bag.name}</Link>
          <BagBadge bag={bag} />
        </div>
        <p className="soft">
          Bag {bag.id} · {namesProject && `${bag.project} · `}
          <Time iso={bag.createdAt} />
        </p>
      </div>
      <div className="stack">
        <BagMeter bag={bag} />
        <p className="spread soft">
          <span>
            {formatCount(done)} of {countOf(total, 'task')} done
            {failed > 0 && <strong className="failures">, {formatCount(failed)} failed</strong>}
            {bag.changed > 0 && <strong>, {formatCount(bag.changed)} changed</strong>}
          </span>
          <span>{outlook(bag)}</span>
        </p>
      </div>
    </li>
  );
}
