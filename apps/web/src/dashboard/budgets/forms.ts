import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { SyntheticEvent } from 'react';
import { request } from '../api/request.ts';

export const AMOUNT = { type: 'number', min: 0, step: 'any' } as const;

/** Sends a request, and then reads again all that the page shows. */
export function useChange<Reply>(): UseMutationResult<Reply, Error, Parameters<typeof request>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (call) => request<Reply>(...call),
    onSuccess: () => queryClient.invalidateQueries(),
  });
}

export function onSubmit(
  use: (values: Record<string, string | undefined>, form: HTMLFormElement) => void,
): (event: SyntheticEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    use(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}
