import { WITH_VALUES } from '@tabgrid/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from './client.ts';
import { keyOfRead } from './reads.ts';

function noticeSignOut(error: Error): void {
  if (error instanceof ApiError && error.status === 401) {
    queryClient.setQueryData(keyOfRead('getSession'), { signedIn: false });
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // A server on this machine answers even when the browser calls itself offline.
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

// Sharing a reply's parts with the last reply would copy its objects, and so sort their keys.
for (const operation of WITH_VALUES)
  queryClient.setQueryDefaults([operation], { structuralSharing: false });
