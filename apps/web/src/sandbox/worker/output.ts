import { type BagBrief, membersOf, numberText, overLimit } from '@tabgrid/core';

type OutputLimits = Pick<BagBrief['limits'], 'outputBytes' | 'nestingDepth'>;
type Key = string | number;

function pathOf(keys: Key[]): string {
  const segments = keys.map((key) =>
    /^[A-Za-z_$][\w$]*$/.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return `output${segments.join('')}`;
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || prototype === Object.prototype;
}

/** What a value that JSON cannot hold is, and what to return in its place. */
function diagnose(value: unknown): [what: string, instead: string] {
  if (value === undefined) return ['undefined', 'null or a string'];
  if (typeof value !== 'object') return [`a ${typeof value}`, 'plain data'];
  const name = value?.constructor?.name ?? 'object';
  const what = `${/^[AEIO]/i.test(name) ? 'an' : 'a'} ${name}`;
  if (ArrayBuffer.isView(value) || value instanceof Set) return [what, 'Array.from(value)'];
  if (value instanceof Map) return [what, 'Object.fromEntries(value)'];
  if (value instanceof Date) return [what, 'value.toISOString()'];
  return [what, 'a plain object'];
}

/** An output as JSON text. Throws, naming the place, where `JSON.stringify` would change it. */
export function encodeOutput(output: unknown, limits: OutputLimits): string {
  const keys: Key[] = [];
  const ancestors = new Set<object>();
  let text = '';

  function refuse(what: string, instead: string): never {
    throw new Error(`${pathOf(keys)} is ${what}, which JSON cannot hold. Return ${instead}.`);
  }

  function append(piece: string): void {
    text += piece;
    // A character is at least a byte, so this stops early. The page counts the bytes exactly.
    if (text.length > limits.outputBytes) {
      throw new Error(overLimit('The output', 'outputBytes', limits.outputBytes));
    }
  }

  function writeChildren(parent: object): void {
    if (ancestors.has(parent)) refuse('a cycle', 'a tree');
    if (ancestors.size >= limits.nestingDepth) {
      throw new Error(overLimit("The output's nesting", 'nestingDepth', limits.nestingDepth));
    }
    ancestors.add(parent);
    const isArray = Array.isArray(parent);
    let separator = '';
    append(isArray ? '[' : '{');
    for (const [key, child] of isArray ? parent.entries() : membersOf(parent)) {
      append(isArray ? separator : `${separator}${JSON.stringify(key)}:`);
      separator = ',';
      keys.push(key);
      write(child);
      keys.pop();
    }
    append(isArray ? ']' : '}');
    ancestors.delete(parent);
  }

  function write(value: unknown): void {
    if (typeof value === 'number' || typeof value === 'bigint') append(numberText(value));
    else if (value === null || typeof value === 'boolean') append(String(value));
    else if (typeof value === 'string') append(JSON.stringify(value));
    else if (typeof value === 'object' && isPlain(value)) writeChildren(value);
    else refuse(...diagnose(value));
  }

  if (output === undefined) {
    throw new Error('output is undefined: the app returned nothing. Return a value, or null.');
  }
  write(output);
  return text;
}
