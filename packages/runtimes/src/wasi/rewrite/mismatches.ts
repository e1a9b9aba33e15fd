// Old C often declares a function with another result than it has, and then ignores that result.
// Linux does not notice. The linker sends such a call to a stub that traps, which here calls on instead.
import { type Module, signatureOf } from './module.ts';
import { call, get, I32, i32, op } from './opcodes.ts';

const STUB = 'signature_mismatch:';
const NO_LOCALS = 0;

export function mendMismatches(module: Module): void {
  const { names, imports, bodies } = module;
  for (const [stub, name] of names.functions) {
    if (!name.startsWith(STUB) || stub < imports.length) continue;
    const [found, twin] = [...names.functions].filter(([, each]) => STUB + each === name);
    if (!found || twin) continue;
    const [declared, real] = [signatureOf(module, stub), signatureOf(module, found[0])];
    // A function that was never declared is taken to give an `int`.
    const isUndeclared = real.results.length === 0 && declared.results.join() === String(I32);
    if (
      declared.params.join() !== real.params.join() ||
      !(isUndeclared || declared.results.length === 0)
    )
      continue;
    const ending = isUndeclared ? i32(0) : real.results.map(() => op.drop);
    const args = declared.params.flatMap((_, at) => get(at));
    bodies[stub - imports.length] = Uint8Array.from([
      NO_LOCALS,
      ...args,
      ...call(found[0]),
      ...ending,
      op.end,
    ]);
  }
}
