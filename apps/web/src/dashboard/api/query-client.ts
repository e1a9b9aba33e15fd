import { WITH_VALUES } from '@tabgrid/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, isDenial } from './client.ts';
import { keyOfRead } from './reads.ts';

function noticeLostRights(error: Error, failedRead?: unknown): void {
  if (error instanceof ApiError && error.status === 401) {
    queryClient.setQueryData(keyOfRead('getSession'), { signedIn: false });
  } else if (isDenial(error) && failedRead !== 'getSession') {
    void queryClient.invalidateQueries({ queryKey: keyOfRead('getSession') });
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => noticeLostRights(error, queryKey[0]),
  }),
  mutationCache: new MutationCache({ onError: (error) => noticeLostRights(error) }),
  defaultOptions: {
    // A server on this machine answers even when the browser calls itself offline.
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

// Sharing a reply's parts with the last reply would copy its objects, and so sort their keys.
for (const operation of WITH_VALUES)
  queryClient.setQueryDefaults([operation], { structuralSharing: false });
