import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';

/** `mutate` takes a call to the API. Once that has succeeded, all that the page shows is read again. */
export function useChange<Reply>(): UseMutationResult<Reply, Error, () => Promise<Reply>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (call) => call(),
    onSuccess: () => queryClient.invalidateQueries(),
  });
}
