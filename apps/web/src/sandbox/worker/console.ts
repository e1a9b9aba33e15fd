import { inspect } from 'loupe';
import type { Notify } from '../messages.ts';

const METHODS = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'table'] as const;
/** Lines past the limit cost almost nothing, but an app that writes this many is going nowhere. */
const FLOOD_LINES = 10_000_000;

export function show(value: unknown): string {
  return typeof value === 'string' ? value : inspect(value, { truncate: 2000 });
}

export interface Log {
  /** Renews the allowance for an attempt. */
  allow(logBytes: number): void;
  /** The app has made progress, so what it wrote until now was no flood. */
  excuse(): void;
}

/** Sends `console` to the page. */
export function captureConsole(notify: Notify, fail: (error: Error) => void): Log {
  let room = 0;
  let dropped = 0;
  const write = (...values: unknown[]): void => {
    if (room < 0) {
      if (++dropped !== FLOOD_LINES) return;
      const lines = FLOOD_LINES.toLocaleString('en-US');
      fail(new Error(`The app flooded its log: ${lines} lines with no checkpoint or result.`));
      return;
    }
    // The worker sends one character over the limit, from which the page can tell that the log was
    // cut.
    const text = `${values.map(show).join(' ')}\n`.slice(0, room + 1);
    room -= text.length;
    notify({ type: 'log', text });
  };
  for (const method of METHODS) console[method] = write;
  console.assert = (holds?: boolean, ...values: unknown[]): void => {
    if (!holds) write('Assertion failed:', ...values);
  };
  return {
    allow(logBytes): void {
      room = logBytes;
      dropped = 0;
    },
    excuse(): void {
      dropped = 0;
    },
  };
}
