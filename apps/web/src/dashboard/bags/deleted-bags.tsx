import type { KeptBag } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { DangerButton, Entry } from '../accounts/entry.tsx';
import { api } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useChange } from '../api/use-change.ts';
import { Panel } from '../layout/panel.tsx';
import { Time } from '../layout/time.tsx';
import { Only } from '../session/access.tsx';

const REFRESH_MS = 10_000;

/** The bags that can still be brought back, of one project or of all. */
export function DeletedBags({ project }: { project?: string }): ReactNode {
  const { data = [] } = useRead('listDeletedBags', {}, REFRESH_MS);
  const change = useChange();
  const bags = data.filter((bag) => !project || bag.project === project);
  if (bags.length === 0) return null;

  function entryOf({ id, name, project: slug, tasks, keptUntil }: KeptBag): ReactNode {
    const detail = (
      <>
        Bag {id} · {!project && `${slug} · `}
        {countOf(tasks.done, 'result')} · kept until <Time iso={keptUntil} />
      </>
    );
    return (
      <Entry key={id} name={name} detail={detail}>
        <Only as="member" project={slug}>
          <button
            type="button"
            className="button"
            aria-label={`Bring back ${name}`}
            disabled={change.isPending}
            onClick={() => change.mutate(() => api.undeleteBag({ id }))}
          >
            Bring back
          </button>
        </Only>
        <Only as="owner" project={slug}>
          <DangerButton
            label="Clear now"
            of={name}
            question={`Clear ${name} and its results for good? That cannot be undone.`}
            onConfirm={() => change.mutate(() => api.purgeBag({ id }))}
          />
        </Only>
      </Entry>
    );
  }

  return (
    <Panel title="Recently deleted">
      <ul className="entries">{bags.map(entryOf)}</ul>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </Panel>
  );
}
