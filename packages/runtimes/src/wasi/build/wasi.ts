import { Refusal } from '@tabgrid/core';
import { adapterCode } from '../../adapter.ts';
import { isCSource } from '../../c/sources.ts';
import { checkerOfArgs } from '../../common/build/args.ts';
import { commandSettingsOf } from '../../common/build/command.ts';
import { type AppSource, dottedKey, type Runtime } from '../../runtime.ts';
import type { Settings } from '../adapter/settings.ts';
import { boundMemory } from './bound-memory.ts';
import { checkCommand, checkValid, damaged } from './check-command.ts';
import { rewriteInThread } from './rewrite-thread.ts';

const DEFAULT_MEMORY_MIB = 512;
/** The last of 32 bits' addresses stay out of reach, since a use of NULL lands there. */
const MOST_MEMORY_MIB = 4095;

/** The module as hosts run it. Only the result is validated, since rewriting takes out what an older engine lacks. */
async function prepare({ app, checkpoints }: AppSource, memoryMib: number): Promise<Uint8Array> {
  const given = await app.read();
  checkCommand(app.name, given);
  const bounded = boundMemory(app.name, given, memoryMib);
  const reply = await rewriteInThread(bounded);
  if ('fault' in reply && reply.isDamaged) throw damaged(app.name, reply.fault);
  if ('fault' in reply && checkpoints) {
    throw new Refusal(
      `${app.name} cannot be given checkpoints: ${reply.fault}. With --no-checkpoints it runs as it is, ` +
        'but its tasks will not move between volunteers, and its stack is not guarded.',
    );
  }
  const module = 'module' in reply ? reply.module : bounded;
  await checkValid(app.name, module);
  return module;
}

export const wasi: Runtime = {
  name: 'WASI',
  endings: ['.wasm', '.c', '.cc', '.cpp', '.cxx'],
  outputName: 'stdout',
  spellKey: dottedKey,
  isCommand: true,

  async gather(path) {
    return isCSource(path) ? (await import('../../c/compile.ts')).compiledProgram(path) : undefined;
  },

  async build(source) {
    const { checkpoints, requires, limits } = source;
    const settings: Settings = {
      ...commandSettingsOf(source),
      memoryMib: Math.min(requires.memoryMib || DEFAULT_MEMORY_MIB, MOST_MEMORY_MIB),
      checkpoints,
      checkpointBytes: limits.checkpointBytes,
    };
    const module = await prepare(source, settings.memoryMib);
    return {
      code: await adapterCode('wasi', settings),
      assets: [{ name: 'program.wasm', read: async () => module }],
      checkInput: checkerOfArgs(source),
    };
  },
};
