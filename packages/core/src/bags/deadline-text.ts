// Deadlines as people type them. Not in the index, so that the volunteers' page loads no date parser.
import { casual } from 'chrono-node/en';
import parseDuration from 'parse-duration';
import { Refusal } from '../refusal.ts';

const MOST_SECONDS = 366 * 86_400;
const EXAMPLES = 'a duration such as 90s or 1h30m, or a time such as 17:00 or 2031-03-04 09:00';

// The library skips what it does not know, so that "1h30" or "2h or so" would pass for something else.
const DURATION =
  /^(?:\d+(?:\.\d+)? ?(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?),? ?)+$/i;
/** 3/4 is March to some and April to others. */
const NUMERIC_DATE = /(?:^|\s)\d{1,2}(?:[/-]\d{1,2}|\.\d{1,2}\.)/;

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

function checkAhead(seconds: number, text: string | number): number {
  if (seconds <= 0) throw new Refusal(`The deadline ${text} has passed. Give one in the future.`);
  if (seconds > MOST_SECONDS)
    throw new Refusal(`The deadline ${text} is over a year away. Give a nearer one, or none.`);
  return seconds;
}

/** In seconds. */
export function readDuration(typed: string): number {
  const text = tidy(typed);
  if (!DURATION.test(text))
    throw new Refusal(`The deadline "${text}" is not a duration such as 90s, 45m or 1h30m.`);
  return checkAhead(parseDuration(text, 's') ?? 0, text);
}

/** Seconds for a duration, or ISO 8601 for a time, which is local unless it names a zone. */
export function readDeadline(typed: string, now: number): number | string {
  const text = tidy(typed);
  if (DURATION.test(text)) return readDuration(text);
  if (/^[\d.]+$/.test(text) && !NUMERIC_DATE.test(text))
    throw new Refusal(`The deadline ${text} has no unit. Write ${text}s, ${text}m or ${text}h.`);
  if (NUMERIC_DATE.test(text)) {
    throw new Refusal(
      `In the deadline ${text}, day and month could be either way round. Write it like 2031-03-04 09:00.`,
    );
  }
  const [found] = casual.parse(text, new Date(now), { forwardDate: true });
  if (found?.text !== text || found.end)
    throw new Refusal(`The deadline "${text}" is not understood. Give ${EXAMPLES}.`);
  const date = found.date();
  // A day with no time lasts to its end.
  const isDay = !found.start.isCertain('hour') && !found.start.tags().has('result/relativeDate');
  if (isDay && !/morning|noon|evening|night/i.test(text)) date.setHours(23, 59, 59, 0);
  checkAhead((date.getTime() - now) / 1000, text);
  return date.toISOString();
}

/** The moment that a request's `deadline` names. */
export function deadlineAtOf(deadline: number | string, now: number): number {
  const read = typeof deadline === 'string' ? readDeadline(deadline, now) : deadline;
  return typeof read === 'string' ? Date.parse(read) : now + 1000 * checkAhead(read, read);
}
