import { adapterCode } from '../../adapter.ts';
import { dottedKey, type Runtime } from '../../runtime.ts';
import { checkCells, parseArgs } from './args.ts';
import { checkCommand } from './check-command.ts';
import { countFuelInThread, instrumentInThread } from './instrument-thread.ts';
import { boundMemory } from './sections.ts';

const DEFAULT_MEMORY_MIB = 512;
/** All that 32 bits can address. */
const MOST_MEMORY_MIB = 4096;
/** The adapter borrows this much of the program's memory to unwind the call stack into. */
const UNWIND_MIB = 2;

export const wasi: Runtime = {
  name: 'WASI',
  endings: ['.wasm'],
  outputName: 'stdout',
  spellKey: dottedKey,
  takesArgs: true,

  async build({ app, args: template = '', checkpoints, requires, limits }) {
    const args = parseArgs(template);
    const given = await app.read();
    const calls = await checkCommand(app.name, given);
    const memoryMib = Math.min(requires.memoryMib || DEFAULT_MEMORY_MIB, MOST_MEMORY_MIB);
    const unwindMib = checkpoints ? UNWIND_MIB : 0;
    const bounded = boundMemory(app.name, given, { leastMib: unwindMib, mostMib: memoryMib });
    let module = bounded;
    if (checkpoints) module = await instrumentInThread(app.name, bounded);
    else if (calls.includes('clock_time_get')) module = await countFuelInThread(bounded);
    const { outputBytes, checkpointBytes } = limits;
    const settings = { args: [[app.name], ...args], memoryMib, unwindMib };
    return {
      code: await adapterCode('wasi', { ...settings, outputBytes, checkpointBytes }),
      assets: [{ name: 'program.wasm', read: async () => module }],
      checkInput: (input, index) => checkCells(args, input, index),
    };
  },
};
