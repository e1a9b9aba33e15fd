import { dynamicFpltf } from './dynamic-fpltf.ts';
import { fpltf } from './fpltf.ts';
import { kpb } from './kpb.ts';
import { maxMin } from './max-min.ts';
import { mct } from './mct.ts';
import { met } from './met.ts';
import { minMin } from './min-min.ts';
import { olb } from './olb.ts';
import type { Planner } from './problem.ts';
import { rasa } from './rasa.ts';
import { sortMedian } from './sort-median.ts';
import { sufferage } from './sufferage.ts';
import { switching } from './switching.ts';
import { xsufferage } from './xsufferage.ts';

export const planners: ReadonlyMap<string, Planner> = new Map([
  // On a matrix, the next free machine is the one with the least ready time.
  ['wq', olb],
  ['fcfs', olb],
  ['olb', olb],
  ['met', met],
  ['mct', mct],
  ['switching', switching],
  ['kpb', kpb()],
  ['min-min', minMin],
  ['max-min', maxMin],
  ['rasa', rasa],
  ['sufferage', sufferage],
  ['xsufferage', xsufferage],
  ['fpltf', fpltf],
  ['dynamic-fpltf', dynamicFpltf],
  ['sort-median', sortMedian],
  // A matrix records no delays and no failures, so there are no penalties.
  ['psm', sortMedian],
]);
