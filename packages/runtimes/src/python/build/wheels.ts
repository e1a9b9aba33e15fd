// What a wheel's name and its contents say.
import { Refusal } from '@tabgrid/core';
import { strFromU8, unzipSync } from 'fflate';
import type { Distribution } from './pyodide.ts';
import { projectOf } from './requirements.ts';

const WHEEL = /^([\w.]+)-(\d[\w.!+]*)(?:-\d\w*)?-([\w.]+)-([\w.]+)-([\w.]+)\.whl$/;
const METADATA = /^[^/]+\.dist-info\/METADATA$/;
const MOST_METADATA_BYTES = 8 * 2 ** 20;

export interface WheelName {
  file: string;
  project: string;
  version: string;
  /** Such as "cp314 on win_amd64". */
  builtFor: string;
  /** Whether hosts can run it. */
  fits: boolean;
  isPure: boolean;
}

export interface Contents {
  /** The top-level names that it lets an app import. */
  modules: string[];
  /** Its requirements, each as PEP 508 spells it. */
  requires: string[];
}

export function wheelNamed(file: string, pyodide: Distribution): WheelName | undefined {
  const [, name, version = '', pythons = '', abi = '', platforms = ''] = WHEEL.exec(file) ?? [];
  if (!name) return undefined;
  const minor = Number(pyodide.python.split('.')[1]);
  const runs = (tag: string): boolean => {
    const [, kind, since] = /^(py|cp)3(\d*)$/.exec(tag) ?? [];
    if (!kind) return false;
    return kind === 'py' || abi === 'abi3' ? Number(since) <= minor : Number(since) === minor;
  };
  const loads = (tag: string): boolean =>
    tag === 'any' || tag.replace(/^pyodide_/, 'pyemscripten_') === pyodide.platform;
  return {
    file,
    project: projectOf(name),
    version,
    builtFor: `${pythons} on ${platforms}`,
    fits: pythons.split('.').some(runs) && platforms.split('.').some(loads),
    isPure: platforms === 'any',
  };
}

export function contentsOf(file: string, bytes: Uint8Array): Contents {
  const modules = new Set<string>();
  let metadata: Uint8Array | undefined;
  try {
    [metadata] = Object.values(
      unzipSync(bytes, {
        filter({ name, originalSize }): boolean {
          const path = name.replace(/^[^/]+\.data\/(pure|plat)lib\//, '');
          if (/\.(py|so)$/.test(path)) modules.add(path.split(/[/.]/, 1).join());
          return METADATA.test(name) && originalSize < MOST_METADATA_BYTES;
        },
      }),
    );
  } catch {
    throw new Refusal(`${file} is damaged: a wheel is a zip archive, and this is none.`);
  }
  const [headers = ''] = strFromU8(metadata ?? new Uint8Array()).split(/\r?\n\r?\n/, 1);
  const requires = [...headers.matchAll(/^Requires-Dist: *(.+)$/gim)].map(([, line = '']) => line);
  return { modules: [...modules], requires };
}
