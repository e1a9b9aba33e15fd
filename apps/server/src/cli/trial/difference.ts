// Where two runs' results differ, by the rules that a server would verify them with.
import { type Json, outputsAgree, type Report } from '@tabgrid/core';
import { compareOutputs } from '../../comparator/comparator.ts';

export type Result = Pick<Report & { outcome: 'result' }, 'output' | 'files'>;

export interface Agreement {
  tolerance: number;
  comparator?: string;
}

const SHOWN_CHARACTERS = 80;

function shown(value: Json | undefined): string {
  const text = JSON.stringify(value) ?? 'absent';
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

const isParent = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null;

function locate(path: string, a: Json | undefined, b: Json | undefined, tolerance: number): string {
  if (isParent(a) && isParent(b) && Array.isArray(a) === Array.isArray(b)) {
    const key = Object.keys({ ...a, ...b }).find((at) => !outputsAgree(a[at], b[at], tolerance));
    if (key !== undefined) {
      return locate(
        Array.isArray(a) ? `${path}[${key}]` : `${path}.${key}`,
        a[key],
        b[key],
        tolerance,
      );
    }
  }
  // A program's printed text may be long, and differ only near its end.
  if (typeof a === 'string' && typeof b === 'string' && a.includes('\n')) {
    const [before, after] = [a.split('\n'), b.split('\n')];
    const found = before.findIndex((line, at) => line !== after[at]);
    const at = found < 0 ? before.length : found;
    return `line ${at + 1} of ${path} was ${shown(before[at])}, and then ${shown(after[at])}`;
  }
  return `${path} was ${shown(a)}, and then ${shown(b)}`;
}

async function ofOutputs(a: string, b: string, rules: Agreement): Promise<string | undefined> {
  if (a === b) return undefined;
  const [first, second] = [JSON.parse(a), JSON.parse(b)];
  if (!rules.comparator) {
    if (outputsAgree(first, second, rules.tolerance)) return undefined;
    return locate('output', first, second, rules.tolerance);
  }
  const { agree, fault = 'returned false' } = await compareOutputs(rules.comparator, a, b);
  return agree ? undefined : `compare ${fault}; ${locate('output', first, second, 0)}`;
}

function ofFiles(a: Result['files'] = [], b: Result['files'] = []): string | undefined {
  const [before, after] = [a, b].map((files) => new Map(files.map((f) => [f.name, f.hash])));
  const name = [...a, ...b].find(({ name }) => before?.get(name) !== after?.get(name))?.name;
  if (name === undefined) return undefined;
  const inBoth = before?.has(name) && after?.has(name);
  return inBoth ? `the file ${name} had other bytes` : `only one saved the file ${name}`;
}

export async function differenceOf(
  a: Result,
  b: Result,
  rules: Agreement,
): Promise<string | undefined> {
  return (await ofOutputs(a.output, b.output, rules)) ?? ofFiles(a.files, b.files);
}
