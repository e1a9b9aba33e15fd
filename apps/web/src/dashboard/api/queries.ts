import type {
  BagStatus,
  HostCounts,
  HostStatus,
  PeerStatus,
  PolicyInfo,
  PoolStatus,
  ProjectStatus,
  Session,
  TaskStory,
  WorkflowGraph,
} from '@tabgrid/core';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useMay } from '../session/access.tsx';
import { ApiError, request } from './request.ts';

const LIVE_MS = 1_000;
const SLOW_MS = 3_000;
const IDLE_MS = 10_000;

/** Reads `path` every `everyMs`. A failed read is repeated too, unless the server refused it. */
export function useRead<T>(
  path: string,
  everyMs: number | false,
  revision?: string,
): UseQueryResult<T> {
  return useQuery({
    queryKey: revision ? [path, revision] : [path],
    queryFn: () => request<T>('GET', path),
    placeholderData: revision ? keepPreviousData : undefined,
    refetchInterval: ({ state: { error } }) => {
      if (!error) return everyMs;
      const refused = error instanceof ApiError && error.status !== undefined && error.status < 500;
      return refused ? false : SLOW_MS;
    },
  });
}

/** Read again now and then, since an owner may change the person's role. */
export function useSession(): UseQueryResult<Session> {
  return useRead('/session', 30_000);
}

export function usePolicies(): UseQueryResult<PolicyInfo[]> {
  return useRead('/policies', false);
}

export function useProjects(): UseQueryResult<ProjectStatus[]> {
  return useRead('/projects', SLOW_MS);
}

/** While another page of them loads, the last one stays. */
export function useHosts(query: URLSearchParams): UseQueryResult<HostStatus[]> {
  return useRead(`/hosts?${query}`, SLOW_MS, 'page');
}

export function useHostCounts(filter: URLSearchParams): UseQueryResult<HostCounts> {
  return useRead(`/hosts/count?${filter}`, SLOW_MS, 'page');
}

export function usePeers(): UseQueryResult<PeerStatus[]> {
  return useRead('/peers', LIVE_MS);
}

/** Never has data for anyone but the administrator. */
export function usePools(): UseQueryResult<PoolStatus[]> {
  return useQuery({
    queryKey: ['/pools'],
    queryFn: () => request<PoolStatus[]>('GET', '/pools'),
    refetchInterval: SLOW_MS,
    enabled: useMay()('administrator'),
  });
}

/** A list in which nothing runs changes only when someone acts, so it is read less often. */
export function useBags(page: URLSearchParams): UseQueryResult<BagStatus[]> {
  return useQuery({
    queryKey: ['/bags', `${page}`],
    queryFn: () => request<BagStatus[]>('GET', `/bags?${page}`),
    refetchInterval: ({ state: { data, error } }) =>
      error || data?.some(({ state }) => state === 'running') ? SLOW_MS : IDLE_MS,
  });
}

export function useBag(id: number): UseQueryResult<BagStatus> {
  return useRead(`/bags/${id}`, LIVE_MS);
}

/** Live while it can change. A large one takes the server longer to sum up. */
export function useGraph(bag: BagStatus): UseQueryResult<WorkflowGraph> {
  const everyMs = bag.tasks.total > 10_000 ? SLOW_MS : LIVE_MS;
  return useRead(
    `/bags/${bag.id}/graph`,
    bag.finishedAt ? false : everyMs,
    `${bag.state} ${bag.finishedAt}`,
  );
}

export function useTaskStory(bagId: number, index: number): UseQueryResult<TaskStory> {
  return useRead(`/bags/${bagId}/tasks/${index}`, SLOW_MS);
}
