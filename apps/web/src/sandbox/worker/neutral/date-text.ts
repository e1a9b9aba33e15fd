// `Date.parse` reads a time with no zone in the host's, and each browser guesses at text that is not
// ISO 8601 in its own way. This reads the spellings that they share, in UTC, and refuses the rest.
const { UTC } = Date;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ZONE_HOURS: Record<string, number> = {
  ...{ z: 0, ut: 0, utc: 0, gmt: 0 },
  ...{ edt: -4, est: -5, cdt: -5, cst: -6, mdt: -6, mst: -7, pdt: -7, pst: -8 },
};
const ZONE = `(?<zone>${Object.keys(ZONE_HOURS).join('|')})?`;
const OFFSET = String.raw`(?:(?<sign>[+-])(?<offHours>\d\d?):?(?<offMinutes>\d\d)?)?`;
const CLOCK = String.raw`(?<hours>\d\d?):(?<minutes>\d\d?)(?::(?<seconds>\d\d?)(?:\.(?<part>\d+))?)?`;
const TIME = new RegExp(
  String.raw`(?:^|[t ,]|(?<=\d{4}):)${CLOCK} ?(?<half>[ap]m)? ?${ZONE} ?${OFFSET}(?= |$)`,
);
const ZONE_ALONE = new RegExp(`(?<=\\d) ?(?=[a-z])${ZONE}${OFFSET}$`);
const WEEKDAY = /\b(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*\b/;
const ISO_DAY = /^(\d{4}|[+-]\d{6})(?:-(\d\d)(?:-(\d\d))?)?$/;
/** The calendar repeats after this many years, and `Date.UTC` misreads years below 100. */
const CYCLE = { years: 400, ms: 146_097 * 86_400_000 };

type Day = [year: number, month: number, day: number];
type Time = Record<string, string | undefined>;

function fullYear(text: string): number {
  const year = Number(text);
  if (text.length > 2) return year;
  return year + (year < 50 ? 2000 : 1900);
}

function dayOf(text: string): Day | undefined {
  const [, year, month = '1', day = '1'] = ISO_DAY.exec(text) ?? [];
  if (year) return year === '-000000' ? undefined : [Number(year), Number(month), Number(day)];

  const words = text.replace(WEEKDAY, '').match(/[a-z]+|\d+|[^\s,./-]/g) ?? [];
  const numbers = words.filter((word) => /^\d+$/.test(word));
  const [name, ...otherNames] = words.filter((word) => !numbers.includes(word));
  if (otherNames.length > 0) return undefined;
  const [first = '', second = '', third = ''] = numbers;
  const yearIsFirst = first.length > 2 || Number(first) > 31;
  if (name === undefined) {
    if (numbers.length === 3 && !yearIsFirst) return [fullYear(third), +first, +second];
    const isWhole = numbers.length === 3 || (numbers.length === 2 && first.length === 4);
    return isWhole ? [fullYear(first), +second, +(third || 1)] : undefined;
  }
  const named = MONTHS.indexOf(name.slice(0, 3)) + 1;
  if (yearIsFirst && numbers.length <= 2) return [fullYear(first), named, +(second || 1)];
  if (numbers.length !== 2) return undefined;
  // `toString` writes a year before 1 BC as "Jan 01 -000001".
  const sign = / -\d+$/.test(text) ? -1 : 1;
  return [sign * fullYear(second), named, +first];
}

function msIntoDay(time: Time): number {
  const { half, zone = 'z', sign = '+', part = '' } = time;
  const [hours, minutes, seconds, offHours, offMinutes] = [
    ...[time.hours, time.minutes, time.seconds, time.offHours, time.offMinutes],
  ].map((digits) => Number(digits ?? 0)) as [number, number, number, number, number];
  const fullHours = half ? (hours % 12) + (half === 'pm' ? 12 : 0) : hours;
  const ms = ((fullHours * 60 + minutes) * 60 + seconds) * 1000 + +part.padEnd(3, '0').slice(0, 3);
  const isSound = Math.max(minutes, seconds, offMinutes) < 60 && offHours < 24;
  if (!isSound || ms > 86_400_000 || (half && hours > 12)) return NaN;
  const offset = (ZONE_HOURS[zone] ?? 0) * 60 + (offHours * 60 + offMinutes) * Number(`${sign}1`);
  return ms - offset * 60_000;
}

/** Milliseconds since 1970, or NaN. */
export function parseDate(given: string): number {
  const text = given
    .toLowerCase()
    .replace(/\(.*\)/, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const time = TIME.exec(text) ?? ZONE_ALONE.exec(text);
  const day = dayOf(text.replace(time?.[0] ?? '', ' ').trim());
  if (!day) return NaN;
  const [year, month, date] = day;
  if (month < 1 || month > 12 || date < 1 || date > 31) return NaN;
  const cycles = year >= 0 && year < 100 ? 1 : 0;
  const midnight = UTC(year + cycles * CYCLE.years, month - 1, date) - cycles * CYCLE.ms;
  const ms = midnight + msIntoDay(time?.groups ?? {});
  return Math.abs(ms) <= 8.64e15 ? ms : NaN;
}
