import type { Input, ReadId, Reply } from '@tabgrid/client';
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
import { ApiError, api } from './client.ts';
import { keyOfRead, read } from './reads.ts';

const LIVE_MS = 1_000;
const SLOW_MS = 3_000;
const IDLE_MS = 10_000;

/** Reads every `everyMs`. A failed read is repeated too, unless the server refused it. */
export function useRead<Id extends ReadId>(
  operation: Id,
  input: Input<Id>,
  everyMs: number | false,
  revision?: string,
): UseQueryResult<Reply<Id>> {
  return useQuery({
    queryKey: revision ? [operation, input, revision] : [operation, input],
    queryFn: () => read(operation, input),
    placeholderData: revision ? keepPreviousData : undefined,
    refetchInterval: ({ state: { error } }) => {
      if (!error) return everyMs;
      const refused = error instanceof ApiError && error.status !== undefined && error.status < 500;
      return refused ? false : SLOW_MS;
    },
  });
}

/** Read again and again, since an owner may change the person's role. */
export function useSession(): UseQueryResult<Session> {
  return useRead('getSession', {}, SLOW_MS);
}

export function usePolicies(): UseQueryResult<PolicyInfo[]> {
  return useRead('listPolicies', {}, false);
}

export function useProjects(): UseQueryResult<ProjectStatus[]> {
  return useRead('listProjects', {}, SLOW_MS);
}

/** While another page of hosts loads, the last page stays in view. */
export function useHosts(query: Input<'listHosts'>): UseQueryResult<HostStatus[]> {
  return useRead('listHosts', query, SLOW_MS, 'page');
}

export function useHostCounts(filter: Input<'countHosts'>): UseQueryResult<HostCounts> {
  return useRead('countHosts', filter, SLOW_MS, 'page');
}

export function usePeers(): UseQueryResult<PeerStatus[]> {
  return useRead('listPeers', {}, LIVE_MS);
}

/** Never has data for anyone but the administrator. */
export function usePools(): UseQueryResult<PoolStatus[]> {
  return useQuery({
    queryKey: keyOfRead('listPools'),
    queryFn: () => api.listPools(),
    refetchInterval: SLOW_MS,
    enabled: useMay()('administrator'),
  });
}

/** A list in which nothing runs changes only when someone acts, so it is read less often. */
export function useBags(page: Input<'listBags'>): UseQueryResult<BagStatus[]> {
  return useQuery({
    queryKey: keyOfRead('listBags', page),
    queryFn: () => api.listBags(page),
    refetchInterval: ({ state: { data, error } }) =>
      error || data?.some(({ state }) => state === 'running') ? SLOW_MS : IDLE_MS,
  });
}

export function useBag(id: number): UseQueryResult<BagStatus> {
  return useRead('getBag', { id }, LIVE_MS);
}

/** The graph is read again until the bag ends. A large graph is costly, so it is read less often. */
export function useGraph(bag: BagStatus): UseQueryResult<WorkflowGraph> {
  const everyMs = bag.tasks.total > 10_000 ? SLOW_MS : LIVE_MS;
  return useRead(
    'getGraph',
    { id: bag.id },
    bag.finishedAt ? false : everyMs,
    `${bag.state} ${bag.finishedAt}`,
  );
}

export function useTaskStory(bagId: number, index: number): UseQueryResult<TaskStory> {
  return useRead('getTaskStory', { id: bagId, index }, SLOW_MS);
}
