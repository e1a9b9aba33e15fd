import { z } from 'zod';
import type { Agenda } from './agenda.ts';
import { Distribution, draw, type Random } from './distribution.ts';

/** Something that begins `after` the end of its last spell, and `lasts` a while, over and over. */
export const Spells = z.strictObject({ after: Distribution, lasts: Distribution });
export type Spells = z.infer<typeof Spells>;

/** Keeps time moving where a scenario's draws are all 0. */
export const LEAST_SPELL_MS = 100;

/** No spell begins at or after `until`, and one that is under way ends there. */
export function repeatSpells(
  agenda: Agenda,
  { after, lasts }: Spells,
  random: Random,
  { begin, end, until }: { begin(): void; end(): void; until: number },
): void {
  const repeat = (nth: number): void => {
    const drawMs = (seconds: Distribution): number =>
      Math.max(LEAST_SPELL_MS, 1000 * draw(seconds, random, nth));
    const beginsAt = agenda.now + drawMs(after);
    if (beginsAt >= until) return;
    agenda.at(beginsAt, begin);
    agenda.at(Math.min(until, beginsAt + drawMs(lasts)), () => {
      end();
      repeat(nth + 1);
    });
  };
  repeat(0);
}
