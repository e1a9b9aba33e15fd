import type { BagSource, BagStatus } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { PageHeading } from '../layout/page-heading.tsx';
import { WithSource } from '../source/with-source.tsx';
import { cloneDraft } from './clone-draft.ts';
import { BagForm } from './new-bag-page.tsx';

type Props = { bag: BagStatus; source: BagSource };

export function ClonePage({ id }: { id: number }): ReactNode {
  return <WithSource id={id}>{(props) => <Clone {...props} />}</WithSource>;
}

function Clone({ bag, source }: Props): ReactNode {
  const [blank] = useState(() => cloneDraft(bag, source));
  const heading = {
    title: `Clone ${bag.name}`,
    above: (
      <>
        <Link href="/">Bags</Link> / <Link href={`/bags/${bag.id}`}>Bag {bag.id}</Link>
      </>
    ),
  };
  if (source.app.source.length > 0 && source.reduce?.source.length !== 0)
    return <BagForm name={`clone ${bag.id} ${bag.createdAt}`} blank={blank} {...heading} />;
  return (
    <>
      <PageHeading {...heading} />
      <AsItIs id={bag.id} />
    </>
  );
}

function AsItIs({ id }: { id: number }): ReactNode {
  const [, navigate] = useLocation();
  const clone = useSoleMutation({
    mutationFn: () => api.cloneBag({ id, body: {} }),
    onSuccess: (made) => navigate(`/bags/${made.id}`),
  });
  return (
    <section className="card stack">
      <p>
        This bag is from a release that did not keep sources, so the form cannot show it.{' '}
        <code>tabgrid clone</code> can change its app, rows and settings.
      </p>
      {clone.error && <Notice tone="bad">{clone.error.message}</Notice>}
      <div className="row">
        <button
          type="button"
          className="button primary"
          disabled={clone.isPending}
          onClick={() => clone.mutate()}
        >
          Clone it as it is
        </button>
      </div>
    </section>
  );
}
