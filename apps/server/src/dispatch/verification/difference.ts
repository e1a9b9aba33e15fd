// Where two results of a task differ, in the terms of the app's own language.
import {
  isParent,
  outputsAgree,
  readWritten,
  type SizedFile,
  showValue,
  type Written,
  withoutIgnored,
} from '@tabgrid/core';
import type { Runtime } from '@tabgrid/runtimes';

export interface Result {
  output: string;
  files?: readonly SizedFile[] | null;
}

export interface Agreement {
  tolerance: number;
  ignore: readonly string[];
  runtime: Pick<Runtime, 'spellKey' | 'outputName'>;
}

export interface Difference {
  /** Such as "output.seconds was 1.2, and then 1.3". */
  text: string;
  /** What `--ignore` would take to leave it out, if it is a part of the output. */
  path?: string;
}

type Key = string | number;

const SHOWN_CHARACTERS = 80;

function shown(value: Written | undefined): string {
  const text = value === undefined ? 'absent' : showValue(value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

const memberOf = (parent: Record<string, Written>, key: string): Written | undefined =>
  Object.hasOwn(parent, key) ? parent[key] : undefined;

/** Only a path that any shell passes on is offered, since a volunteer may have written its keys. */
function ignorable(keys: Key[]): string | undefined {
  const path = keys.map((key) => `.${typeof key === 'number' ? '*' : key}`).join('');
  const isPlain = keys.every((key) => /^\w{1,80}$/.test(String(key)));
  if (!isPlain || typeof keys.at(-1) !== 'string') return undefined;
  return path.includes('*') ? `"output${path.replaceAll('.*', '[*]')}"` : `output${path}`;
}

function locate(
  keys: Key[],
  a: Written | undefined,
  b: Written | undefined,
  rules: Agreement,
): Difference {
  if (isParent(a) && isParent(b) && Array.isArray(a) === Array.isArray(b)) {
    const key = Object.keys({ ...a, ...b }).find(
      (at) => !outputsAgree(memberOf(a, at), memberOf(b, at), rules.tolerance),
    );
    if (key !== undefined) {
      const step = Array.isArray(a) ? Number(key) : key;
      return locate([...keys, step], memberOf(a, key), memberOf(b, key), rules);
    }
  }
  const { spellKey, outputName } = rules.runtime;
  const steps = keys.map((key) =>
    typeof key === 'number' ? `[${key}]` : spellKey(key.slice(0, SHOWN_CHARACTERS)),
  );
  const place = keys.length > 0 ? `output${steps.join('')}` : outputName;
  const path = ignorable(keys);
  // A program's printed text may be long, and differ only near its end.
  if (typeof a === 'string' && typeof b === 'string' && a.includes('\n')) {
    const [before, after] = [a.split('\n'), b.split('\n')];
    const found = before.findIndex((line, at) => line !== after[at]);
    const at = found < 0 ? before.length : found;
    const text = `line ${at + 1} of ${place} was ${shown(before[at])}, and then ${shown(after[at])}`;
    return { text, path };
  }
  return { text: `${place} was ${shown(a)}, and then ${shown(b)}`, path };
}

export function outputDifference(a: Result, b: Result, rules: Agreement): Difference | undefined {
  const [first, second] = [a, b].map(({ output }) =>
    readWritten(withoutIgnored(output, rules.ignore)),
  );
  return outputsAgree(first, second, rules.tolerance)
    ? undefined
    : locate([], first, second, rules);
}

export function fileDifference(a: Result, b: Result): Difference | undefined {
  const [before, after] = [a, b].map(({ files }) => new Map(files?.map((f) => [f.name, f.hash])));
  const all = [...(a.files ?? []), ...(b.files ?? [])];
  const name = all.find(({ name }) => before?.get(name) !== after?.get(name))?.name;
  if (name === undefined) return undefined;
  const inBoth = before?.has(name) && after?.has(name);
  return { text: inBoth ? `the file ${name} had other bytes` : `only one saved the file ${name}` };
}

/** What a scientist can do about a difference between honest runs. */
export function remedyFor({ path }: Difference): string {
  return path
    ? `If that part does not matter, as a timing does not, submit with --ignore ${path}.`
    : 'Keep timings, and whatever else depends on the speed of a machine, out of the result.';
}
