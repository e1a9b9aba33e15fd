import type { BagStatus, FailureGroup, FailureStretch } from '@tabgrid/core';
import { rollups, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { countOf, formatCount } from '../../design/numbers.ts';
import { useScan, useView } from '../api/views.ts';
import { Panel, Pending } from '../layout/panel.tsx';
import { Failure } from './failure.tsx';
import { RetryButton } from './retry-button.tsx';
import './tasks.css';

const SHOWN_GROUPS = 10;
const SHOWN_TASKS = 8;

/** The largest first, but those that were only kept from running last. */
function merged(stretches: FailureStretch[]): FailureGroup[] {
  const join = (parts: FailureGroup[]): FailureGroup => ({
    ...(parts[0] as FailureGroup),
    count: sum(parts, ({ count }) => count),
    indexes: parts.flatMap(({ indexes }) => indexes).slice(0, SHOWN_TASKS),
  });
  const all = stretches.flatMap(({ groups }) => groups);
  return rollups(all, join, ({ key }) => key)
    .map(([, group]) => group)
    .sort(
      (a, b) => Number(a.cause === 'parent') - Number(b.cause === 'parent') || b.count - a.count,
    );
}

export function FailedTasks({ bag }: { bag: BagStatus }): ReactNode {
  const { stretches, error, isPartial, refresh } = useScan(bag, 'groupFailures', {});
  const groups = stretches && merged(stretches);
  const rest = groups?.slice(SHOWN_GROUPS) ?? [];
  return (
    <Panel
      title="Failed tasks"
      note={isPartial ? 'counting…' : 'grouped by message'}
      actions={
        refresh && (
          <button type="button" className="button small" onClick={refresh}>
            Count again
          </button>
        )
      }
    >
      {groups ? (
        <ul className="entries failures">
          {groups.slice(0, SHOWN_GROUPS).map((group, at) => (
            <Group key={group.key} bag={bag} group={group} open={at === 0} />
          ))}
        </ul>
      ) : (
        <Pending error={error} />
      )}
      {rest.length > 0 && (
        <p className="soft">
          And {countOf(rest.length, 'rarer message')}. The download has every task’s error.
        </p>
      )}
    </Panel>
  );
}

function Group(props: { bag: BagStatus; group: FailureGroup; open: boolean }): ReactNode {
  const { bag, group, open } = props;
  const { key, cause, message, count, indexes } = group;
  // The first task's own error has the stack, or the results that disagreed.
  const { data: example } = useView(bag, 'getTaskStory', { index: indexes[0] ?? 0 }, false);
  const error = (cause !== 'parent' && example?.error) || { message };
  return (
    <li className="stack">
      <div className="spread">
        <p className="row">
          <strong>
            {countOf(count, 'task')}
            {cause === 'parent' && ' kept from running'}
          </strong>
          {indexes.map((index) => (
            <Link key={index} href={`/bags/${bag.id}/tasks/${index}`} aria-label={`Task ${index}`}>
              {index}
            </Link>
          ))}
          {count > indexes.length && (
            <span className="soft">and {formatCount(count - indexes.length)} more</span>
          )}
        </p>
        {cause !== 'parent' && (
          <RetryButton bag={bag} choice={{ key }}>
            {count === 1 ? 'Retry this task' : `Retry these ${formatCount(count)}`}
          </RetryButton>
        )}
      </div>
      <Failure error={error} open={open} task={{ bagId: bag.id, index: indexes[0] ?? 0 }} />
    </li>
  );
}
