// Makes a module resumable. It imports tabgrid.poll, where Asyncify can unwind and rewind it, and
// exports tabgrid:fuel and each mutable global as tabgrid:global:N.
import binaryen from 'binaryen';
import { smallRecursive, surveyCalls, unwoundThroughPointers } from './calls.ts';
import { addFastPaths } from './fast-path.ts';
import { addPolls, FUEL, POLL } from './polls.ts';

const { Features } = binaryen;
/** What Asyncify can rewrite, and every browser can run. */
const FEATURES =
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.SignExt |
  Features.ReferenceTypes |
  Features.CallIndirectOverlong |
  Features.Multivalue;
const NUMBERS = [binaryen.i32, binaryen.i64, binaryen.f32, binaryen.f64];

function exportGlobals(module: binaryen.Module): void {
  for (let index = 0; index < module.getNumGlobals(); index++) {
    const { name, type, mutable } = binaryen.getGlobalInfo(module.getGlobalByIndex(index));
    if (!mutable) continue;
    if (!NUMBERS.includes(type)) throw new Error('it has a global that is not a number');
    module.addGlobalExport(name, `tabgrid:global:${index}`);
  }
}

/** Asyncify's lists give a meaning to commas and brackets, which C++ names are full of. */
const asPattern = (name: string): string => name.replace(/[^\w.:$\\-](.*[^\w.:$\\-])?/s, '*');

/** Left to itself, Asyncify expects every call through a pointer to unwind. */
function asyncify(module: binaryen.Module, unwoundThroughPointers: string[]): void {
  const patterns = new Set(unwoundThroughPointers.map(asPattern));
  binaryen.setPassArgument('asyncify-imports', 'tabgrid.poll');
  binaryen.setPassArgument('asyncify-ignore-indirect', '1');
  binaryen.setPassArgument('asyncify-propagate-addlist', '1');
  binaryen.setPassArgument('asyncify-addlist', [...patterns].join(','));
  module.runPasses(['asyncify']);
}

/** A module that need not be resumable only counts its fuel, which is its clock. */
export function instrument(bytes: Uint8Array, resumable = true): Uint8Array {
  // Keeps the names of functions, for the messages of traps.
  binaryen.setDebugInfo(true);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(0);
  const module = binaryen.readBinary(bytes);
  module.setFeatures(
    resumable
      ? FEATURES
      : FEATURES | Features.ExceptionHandling | Features.TailCall | Features.ExtendedConst,
  );
  try {
    if (!module.validate()) {
      throw new Error('it uses WebAssembly exceptions, tail calls or another recent feature');
    }
    if (resumable) exportGlobals(module);
    module.addGlobal(FUEL, binaryen.i32, true, module.i32.const(2 ** 31 - 1));
    module.addGlobalExport(FUEL, FUEL);
    const calls = surveyCalls(module);
    addPolls(module, calls);
    module.addFunctionImport(POLL, 'tabgrid', 'poll', binaryen.none, binaryen.none);
    if (resumable) {
      asyncify(module, unwoundThroughPointers(calls));
      addFastPaths(module, smallRecursive(calls));
    }
    return module.emitBinary();
  } finally {
    module.dispose();
  }
}
