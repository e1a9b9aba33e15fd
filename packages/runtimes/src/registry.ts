import { extname } from 'node:path';
import {
  BAG_SETTINGS,
  type BagSettings,
  Refusal,
  type RuntimeId,
  runtimeIdOf,
} from '@tabgrid/core';
import { javascript } from './javascript/build/javascript.ts';
import { python } from './python/build/python.ts';
import type { Runtime } from './runtime.ts';
import { wasi } from './wasi/build/wasi.ts';

const byId: Record<RuntimeId, Runtime> = { javascript, python, wasi };
const runtimes = Object.values(byId);

const COMMAND_SETTINGS = ['args', 'env', 'stdin', 'stdout', 'okExit'] as const;
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The runtime that built an app, told by the files that the app came with. */
export function runtimeOfBuilt(files: readonly { name: string }[]): Runtime {
  return byId[runtimeIdOf(files)];
}

export function runtimeFor(appName: string, settings: BagSettings = {}): Runtime {
  const runtime = runtimes.find(({ endings }) => endings.includes(extname(appName).toLowerCase()));
  if (!runtime) {
    const usual = runtimes.flatMap(({ endings }) => endings.slice(0, 2));
    throw new Refusal(`${appName} is not an app: give a ${either.format(usual)} file.`);
  }
  const stray = COMMAND_SETTINGS.find((name) => settings[name] !== undefined);
  if (stray && !runtime.isCommand) {
    const [flag] = BAG_SETTINGS[stray].flag.split(' ');
    throw new Refusal(
      `${flag} is for C and .wasm apps; a ${runtime.name} app gets its row as \`input\`.`,
    );
  }
  return runtime;
}
