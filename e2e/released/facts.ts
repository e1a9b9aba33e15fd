// What a release's fixtures hold, as that release reported it. Each folder's facts.json has this form.
import type { Api } from '../testing/api.ts';

export type BagName = 'finished' | 'oneVote' | 'js' | 'python' | 'wasi' | 'workflow' | 'held';

export interface BagFacts {
  id: number;
  /** Every row's result when the release ran the same bag without a break. */
  straight: Awaited<ReturnType<typeof resultsOf>>;
  /** The rows that were done, and those that no host had been given. */
  done: number[];
  untried: number[];
  /** The checkpoints that the server held. */
  checkpoints: { index: number; step: number }[];
}

export interface Facts {
  commit: string;
  /** When the release's server was stopped. */
  stoppedAt: string;
  bags: Record<BagName, BagFacts>;
  account: { email: string; name: string; password: string; token: string; project: string };
  volunteers: { name: string; team: string | null; credit: number }[];
  /** The browser whose IndexedDB is kept. It also cast the one vote of the bag `oneVote`. */
  browser: { name: string; hostId: number; cpuPercent: number; step: number };
}

/** A bag's results, without any field that a later release adds to them. */
export async function resultsOf(api: Api, bagId: number) {
  return (await api.results(bagId)).map(({ index, input, output, files = [] }) => ({
    index,
    input,
    output,
    files: files.map(({ name, hash }) => ({ name, hash })),
  }));
}

/** The named volunteers and their credit, by name. Recent credit is left out, because it fades. */
export async function volunteersOf(api: Api): Promise<Facts['volunteers']> {
  const { owners } = await api.get<{ owners: Facts['volunteers'] }>('/leaderboard?by=credit');
  return owners
    .map(({ name, team, credit }) => ({ name, team, credit }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
