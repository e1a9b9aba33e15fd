import { readValue, writeValue } from '@tabgrid/core';
import { firstRandomState, randomFrom } from '@tabgrid/core/random';
import {
  decodeCheckpoint,
  encodeCheckpoint,
} from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import { parseArgs } from '../../common/build/args.ts';
import { runCommand } from '../adapter/command.ts';
import { MIB } from '../adapter/settings.ts';
import { boundMemory } from '../build/bound-memory.ts';
import { rewriteInThread } from '../build/rewrite-thread.ts';

export const DATA = 'The quick brown fox.';
const MEMORY_MIB = 32;

/** The module as it was given, with its memory bounded. */
export const loadPlain = (bytes: Uint8Array) =>
  new WebAssembly.Module(boundMemory('app.wasm', bytes, MEMORY_MIB));

/** The module as hosts run it. */
export async function load(bytes: Uint8Array, memoryMib = MEMORY_MIB) {
  const reply = await rewriteInThread(boundMemory('app.wasm', bytes, memoryMib));
  if ('fault' in reply) throw new Error(reply.fault);
  return new WebAssembly.Module(reply.module);
}

/** With `moves`, every checkpoint is saved, and the run carries on from it in a fresh instance. */
export async function run(module, args = '', options = {}) {
  const { input = {}, index = 0, moves = false, saves = moves, pause } = options;
  const limits = {
    memoryMib: MEMORY_MIB,
    outputBytes: MIB,
    resultBytes: 16 * MIB,
    checkpointBytes: 2 * MIB,
  };
  const settings = {
    args: [['app.wasm'], ...parseArgs(args)],
    checkpoints: true,
    ...limits,
    ...options.settings,
  };
  const given = Object.entries(options.data ?? { 'data.txt': DATA });
  const data = new Map(given.map(([name, bytes]) => [name, new Uint8Array(Buffer.from(bytes))]));
  const start = { startSeconds: 1e9 + index, uptimeMs: 12_345 + index };
  const [checkpoints, files] = [[], {}];
  for (let steps = 0; ; ) {
    const saved = checkpoints.length > 0 && decodeCheckpoint(checkpoints.at(-1));
    const random = randomFrom(saved ? saved.random : firstRandomState(0, index));
    let leave = () => {};
    const left = new Promise((resolve) => {
      leave = resolve;
    });
    const task = {
      restored: saved?.state,
      random: random.next,
      saveFile: (name, bytes) => Object.assign(files, { [name]: Buffer.from(bytes).toString() }),
      checkpoint(state) {
        steps++;
        if (!saves || !state) return pause?.();
        checkpoints.push(encodeCheckpoint({ step: steps, random: random.getState(), state }));
        if (moves) return new Promise(() => leave());
      },
    };
    const texts = { input: writeValue(input), parents: writeValue(options.parents ?? {}) };
    const ran = runCommand({ module, data, settings, start }, texts, task).then((text) => ({
      output: readValue(text),
    }));
    const ended = await Promise.race([ran, left]);
    if (ended) return { ...ended, files, steps, checkpoints };
  }
}
