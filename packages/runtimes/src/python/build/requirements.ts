// Requirements as PEP 508 spells them, from a wheel, a requirements file or a PEP 723 header.
import { satisfies, valid } from '@renovatebot/pep440';
import { Refusal } from '@tabgrid/core';
import {
  type EnvironmentMarker,
  type Requirement as Line,
  parsePipRequirementsLine,
} from 'pip-requirements-js';
import { parse as parseToml } from 'smol-toml';

export const REQUIREMENTS = 'requirements.txt';
const HEADER = /^# \/\/\/ script\s*$\n((?:^#(?: .*)?$\n)+?)^# \/\/\/\s*$/m;

export interface Requirement {
  project: string;
  /** Such as ">=1.2,<2". Empty for any version. */
  versions: string;
  extras: string[];
  /** The file or the package that asks for it. */
  by: string;
}

/** As Pyodide and PyPI compare names. */
export const projectOf = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

export function allows(versions: string, version: string): boolean {
  return versions === '' || satisfies(version, versions, { prereleases: true });
}

function holds(marker: EnvironmentMarker, facts: Record<string, string>): boolean {
  if (marker.operator === 'and') return holds(marker.left, facts) && holds(marker.right, facts);
  if (marker.operator === 'or') return holds(marker.left, facts) || holds(marker.right, facts);
  const sides = [marker.left, marker.right] as string[];
  const [left = '', right = ''] = sides
    .map((side) => (/^['"]/.test(side) ? side.slice(1, -1) : (facts[side] ?? '')))
    .map((side) => (sides.includes('extra') ? projectOf(side) : side));
  const operator: string = marker.operator;
  if (operator.endsWith('in')) return right.includes(left) === (operator === 'in');
  if (valid(left)) return allows(operator + right, left);
  return operator === '!=' ? left !== right : operator === '==' && left === right;
}

/** Reads requirements as they apply on hosts, which run this version of Python. */
export class RequirementReader {
  readonly #facts: Record<string, string>;

  constructor(python: string) {
    this.#facts = {
      python_version: python.split('.').slice(0, 2).join('.'),
      python_full_version: python,
      implementation_version: python,
      implementation_name: 'cpython',
      platform_python_implementation: 'CPython',
      os_name: 'posix',
      sys_platform: 'emscripten',
      platform_system: 'Emscripten',
      platform_machine: 'wasm32',
    };
  }

  /** `extras` are those that were asked of the package whose lines these are. */
  ofLines(lines: readonly string[], by: string, extras: readonly string[] = []): Requirement[] {
    return lines.flatMap((line) => {
      const refuse = (why: string): never => {
        throw new Refusal(`${by} has ${JSON.stringify(line.slice(0, 200))}, ${why}.`);
      };
      let found: Line | null;
      try {
        found = parsePipRequirementsLine(line);
      } catch {
        return refuse('which is not a requirement such as numpy>=2');
      }
      if (!found) return [];
      if ('path' in found) return refuse('and other files are not read. Copy their lines into it');
      const marker = found.environmentMarkerTree;
      const applies = (extra: string): boolean =>
        !marker || holds(marker, { ...this.#facts, extra });
      if (!['', ...extras].some(applies)) return [];
      if ('url' in found)
        return refuse('and the server fetches no address. Give the wheel with --file');
      const versions = found.versionSpec?.map(({ operator, version }) => operator + version) ?? [];
      return {
        project: projectOf(found.name),
        versions: versions.join(),
        extras: found.extras ?? [],
        by,
      };
    });
  }

  ofHeader(source: Uint8Array, by: string): Requirement[] {
    const [, block] = HEADER.exec(new TextDecoder().decode(source).replace(/\r\n?/g, '\n')) ?? [];
    if (!block) return [];
    let dependencies: unknown;
    try {
      dependencies = parseToml(block.replace(/^# ?/gm, '')).dependencies ?? [];
    } catch (error) {
      throw new Refusal(`The PEP 723 header of ${by} is not TOML. ${(error as Error).message}`);
    }
    if (Array.isArray(dependencies)) return this.ofLines(dependencies.map(String), by);
    throw new Refusal(`In the PEP 723 header of ${by}, dependencies must be a list.`);
  }
}

/** Without pip's options, such as an index or hashes, which the server's own settings replace. */
export function linesOfRequirements(bytes: Uint8Array): string[] {
  // PowerShell writes `pip freeze > requirements.txt` as UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8')
    .decode(bytes)
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)
    .map((line) => line.replace(/(^|\s)(#|--(?!requirement|editable)\w|-[if]\s).*/, '').trim());
}
