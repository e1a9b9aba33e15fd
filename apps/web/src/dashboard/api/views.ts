// What a bag's page reads besides the bag's status.
import type { BagStatus } from '@tabgrid/core';
import {
  keepPreviousData,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { request } from './request.ts';

const LIVE_MS = 2_000;

type Search = Record<string, string | number | boolean | object | undefined>;

function pathOf(bag: BagStatus, view: string, search: Search): string {
  const texts = Object.entries(search).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [[name, typeof value === 'object' ? JSON.stringify(value) : `${value}`]],
  );
  return `/bags/${bag.id}/${view}?${new URLSearchParams(texts)}`;
}

/** Changes when a bag stops or starts, and with each task that ends in one that has stopped. */
function revisionOf({ state, finishedAt, tasks }: BagStatus): string {
  return state === 'running' ? state : `${state} ${finishedAt} ${tasks.done} ${tasks.failed}`;
}

/** Live while the bag runs. The last reply stays in view until the next has come. */
export function useView<T>(
  bag: BagStatus,
  view: string,
  search: Search = {},
  everyMs: number | false = LIVE_MS,
): UseQueryResult<T> {
  const path = pathOf(bag, view, search);
  return useQuery({
    queryKey: [path, revisionOf(bag)],
    queryFn: () => request<T>('GET', path),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.error ? LIVE_MS : bag.state === 'running' && everyMs),
  });
}

export interface Scan<T> {
  stretches: T[] | undefined;
  /** They are of the search before, or some of the bag is still to be read. */
  isPartial: boolean;
  isStale: boolean;
  error: Error | null;
  /** Set where the bag runs on, but is too large to be read over and over. */
  refresh?: () => void;
}

/** Reads a view stretch by stretch, to the end of the bag or until there are `enough`. */
export function useScan<T extends { next: number | null }>(
  bag: BagStatus,
  view: string,
  search: Search = {},
  enough?: (stretches: T[]) => boolean,
): Scan<T> {
  const isLive = (count = 0): boolean => count <= 1 || enough !== undefined;
  const query = useInfiniteQuery({
    queryKey: [pathOf(bag, view, search), revisionOf(bag), 'scan'],
    queryFn: ({ pageParam: from }) => request<T>('GET', pathOf(bag, view, { ...search, from })),
    initialPageParam: 0,
    getNextPageParam: (last, all) => (enough?.(all) ? null : last.next),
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
