import { type BagStatus, cellsOf, tableRow } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import { useView } from '../api/views.ts';
import { Panel, Pending } from '../layout/panel.tsx';
import { RowTable } from '../results/row-table.tsx';

export function ChangedTasks({ bag }: { bag: BagStatus }): ReactNode {
  const { data, error } = useView(bag, 'listTasks', { changed: true, limit: 20 });
  const rows = data?.map((task) => tableRow({ key: null, index: task.index }, cellsOf(task)));
  const isCut = rows && rows.length < bag.changed;
  return (
    <Panel
      title="Changed results"
      note={isCut && `the first ${rows.length} of ${formatCount(bag.changed)}`}
    >
      <p className="soft">
        These rows were recalled, and gave another result when they ran again. Replace any download
        from before. <code>tabgrid status {bag.id} --changed</code> lists them all.
      </p>
      {rows ? (
        <RowTable label="Changed results" bagId={bag.id} rows={rows} />
      ) : (
        <Pending error={error} />
      )}
    </Panel>
  );
}
