// Where an app names no locale or zone, or a locale that the browser lacks, it gets these.
import { define, type Method, wrap, wrapConstructor } from './replace.ts';

export const LOCALE = 'en-US';
const ZONE = 'UTC';

const { getCanonicalLocales } = Intl;

type Options = { timeZone?: unknown } | undefined;

function localesOf(given: unknown): unknown {
  return given === undefined ? LOCALE : [...getCanonicalLocales(given as string), LOCALE];
}

function zoned(options: Options): Options {
  if (options?.timeZone !== undefined) return options;
  return Object.create(Object(options), { timeZone: { value: ZONE } });
}

/** Browsers disagree on which space goes before "PM", and around the dash of a range. */
const spaced = (text: string): string => text.replace(/[\u202f\u2009]/g, ' ');

function fixFormatters(nowMs: () => number): void {
  for (const name of Object.getOwnPropertyNames(Intl)) {
    if (!Reflect.get(Intl, name).supportedLocalesOf) continue;
    wrapConstructor(Intl, name, ([locales, options]) => [
      localesOf(locales),
      name === 'DateTimeFormat' ? zoned(options as Options) : options,
    ]);
  }
  const { prototype } = Intl.DateTimeFormat;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')?.get as Method;
  define(prototype, {
    get format() {
      const format = formatOf.call(this);
      return (date: unknown = nowMs()) => spaced(format(date));
    },
  });
  wrap(
    prototype,
    'formatRange',
    (original) =>
      function (...dates): string {
        return spaced(original.apply(this, dates));
      },
  );
  for (const name of ['formatToParts', 'formatRangeToParts']) {
    wrap(
      prototype,
      name,
      (original) =>
        function (date = nowMs(), end): unknown {
          const parts: Intl.DateTimeFormatPart[] = original.call(this, date, end);
          return parts.map((part) => ({ ...part, value: spaced(part.value) }));
        },
    );
  }
}

/** For methods that take locales and then options. */
function fixMethods(owner: object, names: string[], kind?: 'time' | 'zoned time'): void {
  for (const name of names) {
    wrap(
      owner,
      name,
      (original) =>
        function (locales, options): string {
          const settled = kind === 'time' ? zoned(options) : options;
          const text = original.call(this, localesOf(locales), settled);
          return kind ? spaced(text) : text;
        },
    );
  }
}

export function fixLocale(nowMs: () => number): void {
  fixFormatters(nowMs);
  fixMethods(Number.prototype, ['toLocaleString']);
  fixMethods(BigInt.prototype, ['toLocaleString']);
  fixMethods(
    Date.prototype,
    ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'],
    'time',
  );
  fixMethods(String.prototype, ['toLocaleLowerCase', 'toLocaleUpperCase']);
  wrap(
    String.prototype,
    'localeCompare',
    (original) =>
      function (other, locales, options): number {
        return Math.sign(original.call(this, other, localesOf(locales), options));
      },
  );
  const temporal = Reflect.get(globalThis, 'Temporal') ?? {};
  for (const name of Object.getOwnPropertyNames(temporal)) {
    const { prototype } = temporal[name];
    const kind = name === 'ZonedDateTime' ? 'zoned time' : 'time';
    if (prototype) fixMethods(prototype, ['toLocaleString'], kind);
  }
}
