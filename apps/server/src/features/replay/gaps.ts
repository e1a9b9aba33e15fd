// What a replay lacks of the real run, in sentences for its reader.
import { sum } from 'd3-array';
import type { BagRow } from '../../store/working-set.ts';
import { MAX_SIZES, type Sizes } from './sizes.ts';
import type { Timeline } from './timelines.ts';
import type { Visit } from './visit.ts';

const count = new Intl.NumberFormat('en-US').format;
const said = (sentences: (string | false)[]): string[] =>
  sentences.filter((each) => each !== false);

export function samplingOf({ total }: BagRow, sizes: Sizes, visits: readonly Visit[]): string[] {
  const estimated = sizes.seconds.length - sizes.measured;
  const allVisits = sum(visits, (visit) => visit.count);
  return said([
    total > MAX_SIZES && `The sizes are a sample of ${count(MAX_SIZES)} of its ${count(total)}.`,
    estimated > 0 &&
      `${count(estimated)} of the sizes are estimates, since those tasks have no result.`,
    allVisits > visits.length &&
      `A sample of ${count(visits.length)} visits stands for about ${count(allVisits)}.`,
  ]);
}

export function gapsOf(
  bag: BagRow,
  run: { timeline: Timeline<'bag'>; visits: readonly Visit[]; annulled: number; leftOut: number },
): string[] {
  const { timeline, visits, annulled, leftOut } = run;
  return said([
    !bag.hasHistory &&
      'An earlier release took this bag, and kept no history of it. The replay cannot know when the ' +
        'bag was paused, which hosts waited without work, when trust changed, or what reputation ' +
        "volunteers had. It uses today's budget, tickets and cores.",
    bag.hasHistory &&
      visits.some(({ isInferred }) => isInferred) &&
      'Some hosts were lent by a peer, came and went very often, or have had their data deleted. The replay knows of them only while they worked on this bag.',
    timeline.some(({ facts }) => facts.total !== bag.total) &&
      'Rows were added while the bag ran. The replay has all of them from the start.',
    annulled + bag.recalled > 0 &&
      'Some work was run again after a retry, a ban, a recall or a new app. The replay reruns only the work of liars that it catches itself.',
    leftOut > 0 &&
      `The replay leaves out the smallest of the other bags on these hosts, ${count(leftOut)} in all.`,
  ]);
}
