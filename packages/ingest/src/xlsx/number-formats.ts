import { format, isDateFormat } from 'numfmt';

/** Turns a stored number into the text that a CSV file would hold, with all its digits. */
export type NumberFormat = (stored: string) => string;

const DAYS_FROM_1900_TO_1904 = 1_462;
const LONGEST_CODE_CHARS = 255;
const YEAR_DAYS = 366;
const DAY_MS = 86_400_000;

export function general(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored;
  const value = Number(stored);
  if (!Number.isFinite(value)) return stored;
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

function clock(serial: number, hours: string): string {
  return `${hours}:mm:ss${Math.round(serial * DAY_MS) % 1_000 === 0 ? '' : '.000'}`;
}

function duration(stored: string): string {
  return format(clock(Number(stored), '[hh]'), Number(stored));
}

function date(from1904: boolean, showsTime: boolean): NumberFormat {
  return (stored) => {
    const serial = Number(stored) + (from1904 ? DAYS_FROM_1900_TO_1904 : 0);
    const time = showsTime || !Number.isInteger(serial) ? `"T"${clock(serial, 'hh')}` : '';
    return format(`yyyy-mm-dd${time}`, serial);
  };
}

/** A format that shows only the time of day may hide a date. Nobody sums a year of hours under one. */
function time(from1904: boolean): NumberFormat {
  return (stored) => (Number(stored) > YEAR_DAYS ? date(from1904, true) : duration)(stored);
}

export function formatFromCode(code: string, from1904: boolean): NumberFormat {
  if (code.length > LONGEST_CODE_CHARS) return general;
  // A format such as `000` shows 7 as 007, which is an identifier and keeps its zeros.
  if (/^00+$/.test(code))
    return (stored) => (/^\d+$/.test(stored) ? stored.padStart(code.length, '0') : general(stored));
  if (!isDateFormat(code)) return general;
  const letters = code.replace(/"[^"]*"|\\.|\[[^\]hms][^\]]*\]/gi, '');
  const showsTime = /[hs]/i.test(letters);
  if (!showsTime || /[dy]/i.test(letters)) return date(from1904, showsTime);
  return /\[[hms]+\]/i.test(letters) ? duration : time(from1904);
}

/** The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30). */
export function formatFromId(id: number, from1904: boolean): NumberFormat {
  const within = (low: number, high: number): boolean => id >= low && id <= high;
  if (id === 46) return duration;
  if (within(18, 21) || within(32, 33) || within(45, 47)) return time(from1904);
  const isDate = within(14, 22) || within(27, 36) || within(50, 58);
  return isDate ? date(from1904, id === 22) : general;
}
