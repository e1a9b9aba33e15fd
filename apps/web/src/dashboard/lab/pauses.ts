import type { Scenario } from '@tabgrid/simulator';
import { sort } from 'd3-array';

/** The pauses that a scenario fixes, each from one time to another. */
export function pausesOf({ changes = [] }: Scenario): [number, number][] {
  const pauses: [number, number][] = [];
  let since: number | undefined;
  for (const { at, paused } of sort(changes, (change) => change.at)) {
    if (paused) since ??= at;
    if (paused !== false || since === undefined) continue;
    pauses.push([since, at]);
    since = undefined;
  }
  return pauses;
}
