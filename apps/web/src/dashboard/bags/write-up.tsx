import { hrefOf } from '@tabgrid/client';
import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { useView } from '../api/views.ts';
import { CopyButton } from '../layout/copy-button.tsx';
import { Panel, Pending } from '../layout/panel.tsx';

export function WriteUp({ bag }: { bag: BagStatus }): ReactNode {
  const { data, error } = useView(bag, 'getMethods', {}, false);
  const actions = (
    <>
      {data && <CopyButton text={data.text} label="Copy paragraph" />}
      <a className="button small" href={hrefOf('downloadArchive', { id: bag.id })} download>
        Download the archive
      </a>
    </>
  );
  return (
    <Panel title="For the paper" actions={actions}>
      {data ? <p>{data.text}</p> : <Pending error={error} />}
      <p className="soft">
        The archive is an RO-Crate with the source, the inputs, the results and all that it takes to
        run them again.
      </p>
    </Panel>
  );
}

export function Reproduced({ bag }: { bag: BagStatus }): ReactNode {
  const { data, error } = useView(bag, 'compareWithArchive', {}, false);
  return (
    <Panel title="Beside the archive">
      {!data && <Pending error={error} />}
      {data && (data.isSame ? <p>{data.message}</p> : <Notice tone="bad">{data.message}</Notice>)}
    </Panel>
  );
}
