import type { Leaderboard, Profile, Ranking } from '@tabgrid/core';
import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { countOf } from '../../design/numbers.ts';
import { BrowserStore } from '../../host/storage/browser-store.ts';
import { ONLY } from '../../host/storage/database.ts';
import { request } from '../../host/sync/request.ts';
import { troubleOf } from '../../host/sync/trouble.ts';
import { refreshMs } from '../refresh.ts';

const REFRESH_MS = 30_000;
const EAGER_MS = 2_000;
const PATIENCE_MS = 15_000;

const storage = new BrowserStore();

function explain(error: unknown): never {
  const { problem, retryAtMs } = troubleOf(error);
  const minutes = retryAtMs && Math.ceil((retryAtMs - Date.now()) / 60_000);
  const advice = minutes ? ` Try again in ${countOf(minutes, 'minute')}.` : '';
  throw new Error(problem + advice, { cause: error });
}

async function send<Reply>(
  method: string,
  path: string,
  token?: string,
  json?: object,
): Promise<Reply> {
  const reply = await request(path, {
    method,
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(json),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(explain);
  return reply.json();
}

/** Null until the host has registered, which any tab may do. Reading it asks nothing of the server. */
export function useToken(): UseQueryResult<string | null> {
  return useQuery({
    queryKey: ['token'],
    queryFn: async () => (await storage.use((db) => db.get('identity', ONLY)))?.token ?? null,
    refetchInterval: ({ state }) => (state.data ? REFRESH_MS : 500),
  });
}

/**
 * The first `eagerReads` come sooner, for a volunteer who has just started and watches for a change.
 * Once there is credit to show, the gaps between them double. They do not with `Infinity`, which is
 * for a volunteer who waits for another device to enter a code.
 */
export function useProfile(token: string, eagerReads: number): UseQueryResult<Profile> {
  return useQuery({
    queryKey: ['profile', token],
    queryFn: () => send<Profile>('GET', '/host/profile', token),
    refetchInterval: ({ state: { data, dataUpdateCount, error } }) => {
      if (error || dataUpdateCount >= eagerReads) return refreshMs(REFRESH_MS);
      const slows = data?.credit && eagerReads < Infinity;
      return slows ? Math.min(REFRESH_MS, EAGER_MS * 2 ** dataUpdateCount) : EAGER_MS;
    },
  });
}

export function useLeaderboard(by: Ranking): UseQueryResult<Leaderboard> {
  return useQuery({
    queryKey: ['leaderboard', by],
    queryFn: () => send<Leaderboard>('GET', `/leaderboard?by=${by}`),
    placeholderData: keepPreviousData,
    refetchInterval: () => refreshMs(REFRESH_MS),
  });
}

/** Sends a request, and then reads again all that the panel shows. */
export function useSend<Reply>(
  method: string,
  path: string,
  token: string,
): UseMutationResult<Reply, Error, object | undefined> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (json) => send<Reply>(method, path, token, json),
    onSuccess: () => client.invalidateQueries(),
  });
}
