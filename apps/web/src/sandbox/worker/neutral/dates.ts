// Local time is UTC, and the present is what the task's clock says.
import { parseDate } from './date-text.ts';
import { define, wrap, wrapConstructor } from './replace.ts';

const FIELDS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const ZONE = 'GMT+0000 (Coordinated Universal Time)';

interface Zoned {
  toPlainDateTime(): unknown;
  toPlainDate(): unknown;
  toPlainTime(): unknown;
}

/** The part of `Temporal` that is used here. Not every browser has it yet. */
export interface TemporalApi {
  Now: object;
  Instant: { fromEpochMilliseconds(ms: number): { toZonedDateTimeISO(zone: unknown): Zoned } };
}

/** Rearranges the pieces of "Thu, 01 Jan 1970 00:00:00 GMT". */
function written(date: Date, write: (day: string, time: string) => string): string {
  const text = date.toUTCString();
  const [weekday, day, month, year, time] = text.replace(',', '').split(' ');
  return time ? write(`${weekday} ${month} ${day} ${year}`, `${time} ${ZONE}`) : text;
}

function fixPrototype(): void {
  const { prototype } = Date;
  for (const field of FIELDS) {
    for (const verb of ['get', 'set']) {
      wrap(prototype, verb + field, () => Reflect.get(prototype, `${verb}UTC${field}`));
    }
  }
  define(prototype, {
    getTimezoneOffset(this: Date): number {
      return Number.isNaN(this.getTime()) ? NaN : 0;
    },
    getYear(this: Date): number {
      return this.getUTCFullYear() - 1900;
    },
    setYear(this: Date, year: number): number {
      return this.setUTCFullYear(year >= 0 && year < 100 ? year + 1900 : year);
    },
    toString(this: Date): string {
      return written(this, (day, time) => `${day} ${time}`);
    },
    toDateString(this: Date): string {
      return written(this, (day) => day);
    },
    toTimeString(this: Date): string {
      return written(this, (_, time) => time);
    },
  });
}

function fixTemporal({ Now, Instant }: TemporalApi, nowMs: () => number): void {
  const zoned = (zone: unknown = 'UTC'): Zoned =>
    Instant.fromEpochMilliseconds(nowMs()).toZonedDateTimeISO(zone);
  define(Now, {
    timeZoneId: () => 'UTC',
    instant: () => Instant.fromEpochMilliseconds(nowMs()),
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone: unknown) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone: unknown) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone: unknown) => zoned(zone).toPlainTime(),
  });
}

/** What `new Date(value)` would read as text, or else the value. */
function primitiveOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const plain = value.valueOf?.();
  return typeof plain === 'object' ? String(value) : plain;
}

export function fixDates(nowMs: () => number): void {
  const { UTC } = Date;
  const timeOf = (args: unknown[]): unknown => {
    if (args.length === 0) return nowMs();
    if (args.length > 1) return UTC(...(args as [number, number]));
    const value = primitiveOf(args[0]);
    return typeof value === 'string' ? parseDate(value) : value;
  };
  fixPrototype();
  define(Date, { now: nowMs, parse: (text: unknown) => parseDate(String(text)) });
  wrapConstructor(
    globalThis,
    'Date',
    (args) => [timeOf(args)],
    () => new Date().toString(),
  );
  const temporal = Reflect.get(globalThis, 'Temporal');
  if (temporal) fixTemporal(temporal, nowMs);
}
