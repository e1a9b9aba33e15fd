import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { isDenial } from '../api/client.ts';

type Props<T> = { query: UseQueryResult<T>; children: (data: T) => ReactNode };

/**
 * Shows a query's data. When a refresh fails, says so above what was read last. What is gone or no
 * longer allowed is not shown, so that none of its buttons stay.
 */
export function Loaded<T>({ query, children }: Props<T>): ReactNode {
  // A query with no data forgets its error during each new try, which would make the page blink.
  const [error, setError] = useState(query.error);
  if (!query.isPending && error !== query.error) setError(query.error);

  const data = isDenial(error) ? undefined : query.data;
  return (
    <>
      {error && (
        <Notice tone="bad">
          {error.message}
          {data !== undefined && ' What you see may be out of date.'}
        </Notice>
      )}
      {data === undefined ? !error && <p className="soft">Loading…</p> : children(data)}
    </>
  );
}
