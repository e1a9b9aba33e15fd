import { extname } from 'node:path';
import { type BagSettings, Refusal, type RuntimeId, runtimeIdOf } from '@tabgrid/core';
import { commandFlagIn } from './common/build/command.ts';
import { javascript } from './javascript/build/javascript.ts';
import { python } from './python/build/python.ts';
import { r } from './r/build/r.ts';
import type { Runtime } from './runtime.ts';
import { wasi } from './wasi/build/wasi.ts';

const byId: Record<RuntimeId, Runtime> = { javascript, python, r, wasi };
const runtimes = Object.values(byId);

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
  const flag = commandFlagIn(settings);
  if (flag && !runtime.isCommand) {
    throw new Refusal(
      `${flag} is for commands and plain scripts; a ${runtime.name} app gets its row as \`input\`.`,
    );
  }
  return runtime;
}
