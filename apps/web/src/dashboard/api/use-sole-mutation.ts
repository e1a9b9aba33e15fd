import {
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
} from '@tanstack/react-query';
import { useRef } from 'react';

/**
 * `useMutation` for a form with one action, which it never runs twice at once. Disabling the button
 * is not enough, since that takes a render and a second press can come first.
 */
export function useSoleMutation<Reply, Input = void>(
  options: UseMutationOptions<Reply, Error, Input>,
): UseMutationResult<Reply, Error, Input> {
  const isBusy = useRef(false);
  const mutation = useMutation({
    ...options,
    onSettled() {
      isBusy.current = false;
    },
  });
  return {
    ...mutation,
    mutate(...given) {
      if (isBusy.current) return;
      isBusy.current = true;
      mutation.mutate(...given);
    },
  };
}
