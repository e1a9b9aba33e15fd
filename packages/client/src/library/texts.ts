import { Script } from 'node:vm';
import { inOrder, Refusal, writeValue } from '@tabgrid/core';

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

/** What has no spelling as an input. */
function faultOf(value: unknown, isProperty: boolean): string | undefined {
  if (value === undefined) return isProperty ? undefined : 'undefined';
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === 'Object' || kind === 'Array' ? undefined : `a ${kind}`;
}

/** The row as plain data. An object that has `toJSON` stands for what that returns. */
function plainOf(value: unknown, key: string, isProperty: boolean, index: number): unknown {
  const fault = faultOf(value, isProperty);
  if (fault)
    throw new Refusal(`Input ${index} has ${fault}${key && ` at ${key}`}, which JSON cannot hold.`);
  if (typeof value !== 'object' || value === null) return value;
  if ('toJSON' in value && typeof value.toJSON === 'function')
    return plainOf(value.toJSON(key), key, isProperty, index);
  if (Array.isArray(value))
    return Array.from(value, (item, at) => plainOf(item, String(at), false, index));
  return inOrder(
    Object.entries(value).map(([name, member]) => [name, plainOf(member, name, true, index)]),
  );
}

export async function* jsonLines(
  rows: Iterable<unknown> | AsyncIterable<unknown>,
): AsyncGenerator<string> {
  let index = 0;
  let chunk = '';
  for await (const row of rows) {
    chunk += `${writeValue(plainOf(row, '', false, index++))}\n`;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
