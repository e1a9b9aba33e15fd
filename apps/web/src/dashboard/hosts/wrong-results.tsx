import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useProjects } from '../api/queries.ts';
import { keyOfRead } from '../api/reads.ts';

const PER_PROJECT = 20;

/** The results of a host's owner that lost a vote, in the person's projects. */
export function WrongResults({ id, strikes }: { id: number; strikes: number }): ReactNode {
  const inputs = (useProjects().data ?? []).map(({ slug }) => ({
    slug,
    id,
    limit: PER_PROJECT + 1,
  }));
  const reads = useQueries({
    queries: inputs.map((input) => ({
      queryKey: [...keyOfRead('listWrongResults', input), strikes],
      queryFn: () => api.listWrongResults(input),
    })),
  });
  const error = reads.find((read) => read.error)?.error;
  if (error) return <Notice tone="bad">{error.message}</Notice>;
  const results = reads.flatMap(({ data = [] }) => data.slice(0, PER_PROJECT));
  if (reads.some((read) => read.isPending) || results.length + strikes === 0) return null;
  return (
    <section className="stack wrong-results" aria-label="Wrong results">
      <h3>Its owner’s results that lost a vote</h3>
      {results.length === 0 ? (
        <p className="soft">They are in deleted bags, or in projects that you are not in.</p>
      ) : (
        <ul>
          {results.map(({ bagId, bagName, index, hostId, verdict }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a host can lose twice on one task.
            <li key={place}>
              <Link href={`/bags/${bagId}/tasks/${index}`}>
                Task {index} of <bdi>{bagName}</bdi>
              </Link>{' '}
              <span className="soft">
                {verdict === 'wrong' ? 'wrong' : 'outvoted, with no blame'}
                {hostId !== id && `, on host ${hostId}`}
              </span>
            </li>
          ))}
        </ul>
      )}
      {reads.some(({ data = [] }) => data.length > PER_PROJECT) && (
        <p className="soft">
          These are the newest. <code>tabgrid hosts wrong {id}</code> lists more.
        </p>
      )}
    </section>
  );
}
