// What a bag's page reads besides the bag's status.
import type { Input, ReadId, Reply } from '@tabgrid/client';
import type { BagStatus } from '@tabgrid/core';
import {
  keepPreviousData,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { read } from './reads.ts';

const LIVE_MS = 2_000;

/** An operation's input, less the bag's id. */
type Search<Id extends ReadId> = Omit<Input<Id>, 'id'>;

/** Changes when a bag stops or starts, and with each task that ends in one that has stopped. */
function revisionOf({ state, finishedAt, tasks }: BagStatus): string {
  return state === 'running' ? state : `${state} ${finishedAt} ${tasks.done} ${tasks.failed}`;
}

/** Live while the bag runs. The last reply stays in view until the next has come. */
export function useView<Id extends ReadId>(
  bag: BagStatus,
  view: Id,
  search: Search<Id>,
  everyMs: number | false = LIVE_MS,
): UseQueryResult<Reply<Id>> {
  const input = { ...search, id: bag.id } as Input<Id>;
  return useQuery({
    queryKey: [view, input, revisionOf(bag)],
    queryFn: () => read(view, input),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.error ? LIVE_MS : bag.state === 'running' && everyMs),
  });
}

export interface Scan<T> {
  stretches: T[] | undefined;
  /** The stretches belong to the previous search, or some of the bag is still to be read. */
  isPartial: boolean;
  isStale: boolean;
  error: Error | null;
  /** Set where the bag runs on, but is too large to be read over and over. */
  refresh?: () => void;
}

/** Reads a view stretch by stretch, to the end of the bag or until there are `enough`. */
export function useScan<Id extends 'readResultTable' | 'groupFailures'>(
  bag: BagStatus,
  view: Id,
  search: Search<Id>,
  enough?: (stretches: Reply<Id>[]) => boolean,
): Scan<Reply<Id>> {
  const isLive = (count = 0): boolean => count <= 1 || enough !== undefined;
  const input = { ...search, id: bag.id } as Input<Id>;
  const query = useInfiniteQuery({
    queryKey: [view, input, revisionOf(bag), 'scan'],
    queryFn: ({ pageParam: from }) => read(view, { ...input, from }),
    initialPageParam: 0,
    getNextPageParam: (last, all) =>
      enough?.(all) ? null : (last as { next: number | null }).next,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
    refetchInterval: ({ state: { data, error } }) =>
      error !== null || (bag.state === 'running' && isLive(data?.pages.length)) ? LIVE_MS : false,
  });
  const { data, error, hasNextPage, isFetching, isPlaceholderData, fetchNextPage } = query;
  const count = data?.pages.length;
  useEffect(() => {
    if (count && hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [count, hasNextPage, isFetching, error, fetchNextPage]);

  const isFrozen = bag.state === 'running' && !isLive(count);
  return {
    stretches: data?.pages,
    isPartial: isPlaceholderData || hasNextPage || (isFrozen && isFetching),
    isStale: isPlaceholderData,
    error,
    refresh: isFrozen && !hasNextPage && !isFetching ? () => void query.refetch() : undefined,
  };
}
