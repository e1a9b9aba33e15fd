import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { request } from './request.ts';

/** Sends a request, and then reads again all that the page shows. */
export function useChange<Reply>(): UseMutationResult<Reply, Error, Parameters<typeof request>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (call) => request<Reply>(...call),
    onSuccess: () => queryClient.invalidateQueries(),
  });
}
