import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { Activity } from '../activity/activity.tsx';
import { useBag } from '../api/queries.ts';
import { BagSpending, involvesMoney } from '../budgets/bag-spending.tsx';
import { OwnHost } from '../hosts/own-host.tsx';
import { VolunteerLink } from '../hosts/volunteer-link.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { BagBadge } from '../layout/state-badge.tsx';
import { Results } from '../results/results.tsx';
import { Only } from '../session/access.tsx';
import { ChangedTasks } from '../tasks/changed-tasks.tsx';
import { FailedTasks } from '../tasks/failed-tasks.tsx';
import { Featured } from '../tasks/featured.tsx';
import { inPageWords } from '../wording/page-words.ts';
import { Workflow } from '../workflow/workflow.tsx';
import { BagActions } from './bag-actions.tsx';
import { BagDeadline, DEADLINE_TONES } from './bag-deadline.tsx';
import { BagProgress } from './bag-progress.tsx';
import { ManageBag } from './manage/manage-bag.tsx';
import { waitsFor } from './outlook.ts';
import { Reproduced, WriteUp } from './write-up.tsx';

export function BagPage({ id }: { id: number }): ReactNode {
  return <Loaded query={useBag(id)}>{(bag) => <Bag bag={bag} />}</Loaded>;
}

function Bag({ bag }: { bag: BagStatus }): ReactNode {
  const reduceIndex = bag.workflow?.reduceIndex ?? null;
  const isDisputed = bag.state === 'running' && bag.notices.some(({ kind }) => kind === 'disputed');
  const needsHosts = waitsFor(bag) !== undefined || isDisputed;
  // The card moves up once money is involved. Its key keeps what is being typed in it.
  const spending = <BagSpending key="spending" bag={bag} />;
  const hosts = (
    <>
      <Only as="member" project={bag.project}>
        <OwnHost project={bag.project} />
      </Only>
      <VolunteerLink project={bag.project} />
    </>
  );
  return (
    <>
      <PageHeading
        title={bag.name}
        badge={<BagBadge bag={bag} />}
        above={
          <>
            <Link href="/">Bags</Link> / Bag {bag.id} · {countOf(bag.tasks.total, 'task')} · policy{' '}
            {bag.policy} · verification {bag.verify} · seed {bag.seed}
          </>
        }
      >
        <BagActions bag={bag} />
      </PageHeading>
      {bag.notices.map(({ kind, message }) => (
        <Notice
          key={kind + message}
          tone={kind === 'unrepeatable' ? 'bad' : (DEADLINE_TONES[kind] ?? 'busy')}
        >
          {inPageWords(message)}
        </Notice>
      ))}
      <BagProgress bag={bag} />
      <BagDeadline bag={bag} />
      {involvesMoney(bag) && spending}
      {needsHosts && hosts}
      {bag.hit !== undefined && (
        <Featured title="The hit" bagId={bag.id} index={bag.hit} withInput />
      )}
      {bag.state === 'done' && reduceIndex !== null && (
        <Featured title="Reduced result" bagId={bag.id} index={reduceIndex} />
      )}
      {bag.reproduces && bag.finishedAt && <Reproduced bag={bag} />}
      {bag.workflow && <Workflow bag={bag} />}
      <Activity bag={bag} />
      {bag.changed > 0 && <ChangedTasks bag={bag} />}
      {bag.tasks.failed > 0 && <FailedTasks bag={bag} />}
      <Results bag={bag} />
      {bag.finishedAt && bag.tasks.done > 0 && <WriteUp bag={bag} />}
      {!needsHosts && hosts}
      {!involvesMoney(bag) && spending}
      <ManageBag bag={bag} />
    </>
  );
}
