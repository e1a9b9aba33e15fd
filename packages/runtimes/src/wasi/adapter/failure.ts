import { describeExit, lastLinesOf } from '../../common/adapter/command.ts';
import type { End } from './process.ts';

const FRAMES = 6;
/** A named frame of WebAssembly, in Chromium's stack or Firefox's. */
const FRAME = /^(?:\s+at (.+) \(wasm:|(.+)@.*wasm-function)/gm;

/** The compiler's own names for `main`. */
const MAIN = /^(?:__original_main|__main_argc_argv)$/;
/** C keeps such names for its library and its start-up code. */
const RESERVED = /^(?:__|_start$|_Exit$|tabgrid_)/;

const TRAPS: [RegExp, string][] = [
  [/unreachable/i, 'It aborted, as after a failed assertion, a panic or undefined behaviour.'],
  [
    /memory access|index out of bounds/i,
    'It followed NULL or another bad pointer, as after a file that did not open.',
  ],
  [/signature|indirect call/i, 'It called a NULL pointer, or a function by the wrong type.'],
  [/call stack|recursion/i, "Its calls are nested deeper than the browser's stack allows."],
];

function describeTrap(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `The program stopped: ${thrown}.`;
  const meaning = TRAPS.find(([pattern]) => pattern.test(thrown.message))?.[1];
  // One of our own, thrown from a system call.
  if (!meaning && thrown.name === 'Error') throw thrown;
  const frames = [...String(thrown.stack).matchAll(FRAME)].map(([, a, b = '']) =>
    (a ?? b).replace(MAIN, 'main'),
  );
  // What calls `main` is our own start-up code.
  const own = frames.slice(0, frames.indexOf('main') + 1 || undefined);
  const names = own.filter((name) => !RESERVED.test(name));
  const where = names.length > 0 ? ` in ${names.slice(0, FRAMES).join(' < ')}` : '';
  return `The program crashed (${thrown.message})${where}. ${meaning ?? ''}`.trimEnd();
}

const FAULTS = {
  'stack overflow':
    'The program overflowed its stack. `tabgrid build` gives it 8 MiB; for more, link with -Wl,-z,stack-size=BYTES.',
  'endless recursion':
    'The program overflowed its stack, with more nested calls than Linux would allow.',
  'uncaught exception': 'The program threw an exception that nothing caught.',
};

export function describeEnd(end: End, stderr: string, usedMib: number, capMib: number): string {
  const tail = lastLinesOf(stderr);
  const lines =
    'status' in end
      ? [describeExit(end.status, stderr)]
      : ['fault' in end ? FAULTS[end.fault] : describeTrap(end.thrown), ...(tail ? [tail] : [])];
  // A refused allocation leaves no trace but these.
  if (usedMib > capMib / 2 || /alloc|memory/i.test(tail)) {
    lines.push(`Its memory is capped at ${capMib} MiB. If it needs more, raise --memory.`);
  }
  return lines.join('\n');
}
