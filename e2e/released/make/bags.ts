// The bags that the fixtures hold.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildWasm } from '../../../apps/web/src/runtimes/wasi/testing/clang.ts';
import type { Api } from '../../testing/api.ts';
import type { BagName } from '../facts.ts';

const pathOf = (name: string) => fileURLToPath(new URL(`../apps/${name}`, import.meta.url));
const source = (name: string) => readFileSync(pathOf(name));

/** A long task takes about a second, so a throttled host can be stopped in the middle of it. */
const LONG = { turns: 300 };
const short = (count: number) => Array.from({ length: count }, (_, i) => ({ turns: 5 + i }));
const LONG_FIRST = [LONG, ...short(7)];
const GRAPH = [
  { id: 'left', after: [], turns: 5 },
  { id: 'right', after: [], turns: 6 },
  { id: 'join', after: ['left', 'right'], ...LONG },
  { id: 'tail', after: ['join'], turns: 7 },
];

/** `overrides` replace the bag's own settings. */
export async function submitBag(api: Api, name: BagName, overrides = {}) {
  const submit = (app: Uint8Array, rows: unknown[], settings = {}) =>
    api.submit(app, rows, {
      name,
      files: { 'salt.txt': 'A pinch of salt.\n' },
      seed: 7,
      ...settings,
      ...overrides,
    });
  const js = source('mix.js');
  switch (name) {
    case 'finished':
      return submit(js, short(4), { verify: 'adaptive' });
    case 'oneVote':
      return submit(js, short(1), { verify: 'quorum:2' });
    case 'js':
      return submit(js, LONG_FIRST);
    case 'python':
      return submit(source('mix.py'), LONG_FIRST, { appName: 'mix.py' });
    case 'wasi':
      return submit(buildWasm(pathOf('mix.c'), '-Wl,--strip-debug'), LONG_FIRST, {
        appName: 'mix.wasm',
        args: '{turns}',
      });
    case 'workflow':
      return submit(js, GRAPH, {
        reduce: { app: await api.upload('gather.js', source('gather.js')) },
      });
    case 'held':
      return submit(js, [...short(1), LONG, { turns: 5, withFiles: false }], { policy: 'wq' });
  }
}
