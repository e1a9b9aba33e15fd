import type { InputsPreview } from '@tabgrid/core';
import { useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import { ApiError, api } from '../api/client.ts';
import { inputsOf, type Rows } from './draft.ts';
import { keyOf } from './uploads.ts';

const TYPING_MS = 400;
const RETRY_MS = 3_000;

export type Preview = { data?: InputsPreview; error?: Error; isReading: boolean };

/** How the server reads the rows. It gives up on one that is no longer wanted. */
export function usePreview(
  project: string | undefined,
  { source, table, grid, reading, like }: Rows,
): Preview {
  const [typed] = useDebounce(grid.trim(), TYPING_MS);
  const [settled] = useDebounce(reading, TYPING_MS);
  const key = { grid: typed, table: table[0] && keyOf(table[0]), kept: like?.bagId }[source];
  const { data, error, isLoading } = useQuery<InputsPreview>({
    queryKey: ['previewInputs', project, source, key, settled],
    enabled: Boolean(project && key),
    staleTime: Number.POSITIVE_INFINITY,
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) =>
      state.error instanceof ApiError && !state.error.status && RETRY_MS,
    async queryFn({ signal }): Promise<InputsPreview> {
      const inputs = await inputsOf({ source, table, grid: typed, reading: settled, like });
      return api.previewInputs({ slug: project ?? '', body: { inputs } }, { signal });
    },
  });
  return { data, error: error ?? undefined, isReading: isLoading };
}
