import { max, mean } from 'd3-array';

/** In pixels, with room to spare, for the charts' font. */
export function widthOfLabels(labels: readonly string[]): number {
  return 12 + 7.5 * (max(labels, ({ length }) => length) ?? 0);
}

/** Moves ascending places as little as leaves `gap` between them, and keeps them from 0 to `room`. */
export function spreadOut(places: readonly number[], gap: number, room: number): number[] {
  // Less the gaps before it, each place need only not be below the last. Runs that are, share their mean.
  const runs: number[][] = [];
  const meanOf = (run: number[] = []): number => mean(run) ?? Number.NEGATIVE_INFINITY;
  for (const [at, place] of places.entries()) {
    let run = [place - at * gap];
    while (meanOf(runs.at(-1)) > meanOf(run)) run = [...(runs.pop() ?? []), ...run];
    runs.push(run);
  }
  const last = room - (places.length - 1) * gap;
  return runs
    .flatMap((run) => run.map(() => Math.max(0, Math.min(last, meanOf(run)))))
    .map((place, at) => place + at * gap);
}
