// Replaces each built-in whose answer depends on the host: its browser, settings, clock or luck.
import { firstReadingMs } from '@tabgrid/core';
import type { CurrentSources } from '../task-sources.ts';
import { hideCollector } from './collector.ts';
import { fixDates } from './dates.ts';
import { fixLocale } from './locale.ts';
import { fixMath } from './math.ts';
import { fixNans } from './nans.ts';
import { fixNavigator } from './navigator.ts';
import { fixRadixDigits } from './radix.ts';
import { fixRandomness } from './randomness.ts';
import { define } from './replace.ts';
import { fixSorting } from './sorting.ts';

/** Call once, before any app code runs. */
export function neutralise(sources: CurrentSources): void {
  const nowMs = (): number => Math.floor(sources.wallMs());
  fixMath();
  fixNans('x86');
  fixRadixDigits();
  fixSorting();
  fixDates(nowMs);
  fixLocale(nowMs);
  fixRandomness(sources);
  fixNavigator();
  hideCollector();
  define(Performance.prototype, {
    now: (): number => sources.monotonicMs(),
    get timeOrigin(): number {
      return firstReadingMs(sources.startSeconds) - sources.uptimeMs;
    },
  });
}
