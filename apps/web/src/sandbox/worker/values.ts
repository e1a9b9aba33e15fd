// A task's values on their way into its module, and its output on the way back.
import {
  type AppTask,
  behindOrder,
  type HostedModule,
  type HostedTask,
  isAsset,
  type Json,
  NO_PARENT_INPUTS,
  readValue,
  type TaskTexts,
} from '@tabgrid/core';
import type { Job } from '../messages.ts';
import { wrap } from './neutral/replace.ts';
import { encodeOutput } from './output.ts';

function textsOf({ input, parents: lines = '{}\n[]' }: Job): TaskTexts {
  const [parents = '', parentInputs] = lines.split('\n');
  return { input, parents, parentInputs };
}

/** Each is read when it is first asked for, which a runtime that works on text never does. */
export function parentsOf(job: Job): Record<keyof AppTask & `parent${string}`, PropertyDescriptor> {
  const texts = textsOf(job);
  const lazy = (enumerable: boolean, make: () => unknown): PropertyDescriptor => {
    let value: unknown;
    return { enumerable, get: () => (value ??= make()) };
  };
  const outputs = (): Record<string, Json> => readValue(texts.parents) as Record<string, Json>;
  return {
    parents: lazy(true, outputs),
    // It may throw, so copying the task must not read it.
    parentRows: lazy(false, () => {
      if (texts.parentInputs === undefined) throw new Error(NO_PARENT_INPUTS);
      const inputs = readValue(texts.parentInputs) as Json[];
      return Object.entries(outputs()).map(([id, output], at) => ({
        id,
        input: inputs[at],
        output,
      }));
    }),
  };
}

/** Resolves to what gives the output's text. That is called once the task's timers are cleared. */
export async function runModule(
  app: HostedModule,
  job: Job,
  task: HostedTask,
): Promise<() => string> {
  if (app.runOnText) {
    const text = await app.runOnText(textsOf(job), task);
    return () => text;
  }
  // A stored Python or WASI app from version 1 would turn NaN into null.
  if (job.input.includes('{"$number":') && job.bag.files.some(({ name }) => isAsset(name))) {
    throw new Error('This app was built before inputs could be NaN or infinite. Submit it again.');
  }
  const output = await app.default?.(readValue(job.input), task);
  return () => encodeOutput(output, job.bag.limits);
}

function withoutProxies(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain || copies.has(value)) return copies.get(value) ?? value;
  const copy = (Array.isArray(value) ? [...value] : { ...(behindOrder(value) ?? value) }) as Record<
    string,
    unknown
  >;
  copies.set(value, copy);
  for (const key of Object.keys(copy)) copy[key] = withoutProxies(copy[key], copies);
  return copy;
}

/** `structuredClone` refuses a proxy, and an object that keeps its keys' order may be one. */
export function letOrderedBeCloned(): void {
  wrap(globalThis, 'structuredClone', (clone) => (value, options) => {
    try {
      return clone(value, options);
    } catch {
      return clone(withoutProxies(value, new Map()), options);
    }
  });
}
