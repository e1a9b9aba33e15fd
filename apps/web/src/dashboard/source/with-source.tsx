import type { BagSource, BagStatus } from '@tabgrid/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { useBag } from '../api/queries.ts';
import { Loaded } from '../layout/loaded.tsx';

type Props = { id: number; children: (loaded: { bag: BagStatus; source: BagSource }) => ReactNode };

/** The source is read anew for each visit and then held still, since a form starts from it. */
export function WithSource({ id, children }: Props): ReactNode {
  const bag = useBag(id);
  const source = useQuery({
    queryKey: ['getBagSource', { id }, 'for a form'],
    queryFn: () => api.getBagSource({ id }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={bag}>
      {(status) => (
        <Loaded query={source}>{(found) => children({ bag: status, source: found })}</Loaded>
      )}
    </Loaded>
  );
}
