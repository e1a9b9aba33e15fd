import { useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import { ApiError, api } from '../api/client.ts';
import { inPageWords } from '../wording/page-words.ts';
import { type Draft, requestOf, settingsOf, workKey } from './draft.ts';

const TYPING_MS = 800;

/** What Submit would say of the draft: why it is refused, or how its app will run. */
export function useCheck(draft: Draft, isReady: boolean): { refusal?: string; notes: string[] } {
  const key = workKey(draft) + JSON.stringify(settingsOf(draft));
  const [settled] = useDebounce(key, TYPING_MS);
  const { data, error } = useQuery({
    queryKey: ['checkBag', key],
    enabled: isReady && key === settled && draft.project !== '',
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
    queryFn: async ({ signal }) =>
      api.checkBag({ slug: draft.project, body: await requestOf(draft) }, { signal }),
  });
  const isOutage = error instanceof ApiError && (error.status ?? 500) >= 500;
  return {
    refusal: isOutage ? undefined : error?.message,
    notes: data?.notes.map(inPageWords) ?? [],
  };
}
