import { Script } from 'node:vm';
import { Refusal } from '@tabgrid/core';

const CHUNK_CHARS = 65_536;

export function moduleOf(app: (...args: never[]) => unknown): string {
  const source = `(${app})`;
  try {
    new Script(source);
  } catch {
    throw new Refusal(
      'This function cannot be sent as text. Give an arrow function, a plain one, or the path of an app.',
    );
  }
  // Under tsx, a function's text calls esbuild's `__name` for each function inside it.
  return `const __name = (inner) => inner; export default ${source};\n`;
}

/** What `JSON.stringify` would change or drop without a word. */
function faultOf(value: unknown, isProperty: boolean): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === undefined) return isProperty ? undefined : 'undefined';
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined;
  if (typeof value !== 'object') return `a ${typeof value}`;
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === 'Object' || kind === 'Array' ? undefined : `a ${kind}`;
}

function lineOf(row: unknown, index: number): string {
  return JSON.stringify(row, function (this: Record<string, unknown>, key, value) {
    const fault = faultOf(this[key], key !== '' && !Array.isArray(this));
    if (!fault) return value;
    throw new Refusal(`Input ${index} has ${fault}${key && ` at ${key}`}, which JSON cannot hold.`);
  });
}

export async function* jsonLines(
  rows: Iterable<unknown> | AsyncIterable<unknown>,
): AsyncGenerator<string> {
  let index = 0;
  let chunk = '';
  for await (const row of rows) {
    chunk += `${lineOf(row, index++)}\n`;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
