import { inspect } from 'loupe';
import type { Notify } from '../messages.ts';

const METHODS = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'table'] as const;

export function show(value: unknown): string {
  return typeof value === 'string' ? value : inspect(value, { truncate: 2000 });
}

/** Sends `console` to the page. Returns a function that renews the allowance for an attempt. */
export function captureConsole(notify: Notify): (logBytes: number) => void {
  let room = 0;
  const write = (...values: unknown[]): void => {
    if (room < 0) return;
    // One character too many tells the page, which counts the bytes, that the log was cut.
    const text = `${values.map(show).join(' ')}\n`.slice(0, room + 1);
    room -= text.length;
    notify({ type: 'log', text });
  };
  for (const method of METHODS) console[method] = write;
  console.assert = (holds?: boolean, ...values: unknown[]): void => {
    if (!holds) write('Assertion failed:', ...values);
  };
  return (logBytes) => {
    room = logBytes;
  };
}
