import type { TaskError } from '@tabgrid/core';
import { show } from './console.ts';

/** Whatever an app threw, with a stack of its own frames only, in which it is called app.js. */
export function describeFailure(thrown: unknown, appUrl: string): TaskError {
  if (!(thrown instanceof Error)) {
    return { message: typeof thrown === 'string' ? thrown : `The app threw ${show(thrown)}` };
  }
  // The worker itself may fail before it has an app.
  const rename = (text: string): string => (appUrl ? text.replaceAll(appUrl, 'app.js') : text);
  const message = rename(String(thrown.message || thrown.name));
  // An error from an app in another language carries that language's own stack.
  if ('traceback' in thrown) return { message, stack: String(thrown.traceback) };
  // Chromium's stack starts with the message and Firefox's does not, so the heading is rebuilt.
  const frames = String(thrown.stack)
    .split('\n')
    .filter((line) => line.includes(`${appUrl}:`))
    .map(rename);
  return { message, stack: [`${thrown.name}: ${message}`, ...frames].join('\n') };
}
