// Where a module from LLVM keeps its stack, and how much of the lowest memory it never uses.
import type { Facts } from './decode.ts';
import type { Module } from './module.ts';
import type { Plan } from './plan.ts';

/** The linker leaves this much unused below the data. */
const UNUSED_BYTES = 1024;
/** A stack that comes first, and has a MiB or more, gives up this much of its far end. */
const GIVEN_UP_BYTES = 65_536;
/** A function that calls no other may use this much below the stack pointer. */
const RED_ZONE_BYTES = 128;
const ROUND_BYTES = 4096;

function stackPointerOf({ globals, names }: Module, facts: readonly Facts[]): number | undefined {
  const named = [...names.globals].find(([, name]) => name === '__stack_pointer')?.[0];
  // A stripped module has it first.
  const global = named ?? (names.globals.has(0) ? undefined : 0);
  const { isMutable, value = 0 } = globals[global ?? -1] ?? {};
  const isWritten = facts.some(({ writtenGlobals }) => writtenGlobals.has(global ?? -1));
  return isMutable && isWritten && value > 2 * UNUSED_BYTES && value % 16 === 0
    ? global
    : undefined;
}

/** Debian's wasi-libc itself writes through NULL in `localtime`. Only a module's names can show that it lacks that code. */
export function mayUseNull({ memories, names }: Module): boolean {
  const known = [...names.functions.values()];
  return !memories[0]?.is64 && (known.length === 0 || known.includes('__secs_to_zone'));
}

export function planLayout(
  module: Module,
  facts: readonly Facts[],
): Pick<Plan, 'stack' | 'guardBytes'> {
  const global = stackPointerOf(module, facts);
  const top = module.globals[global ?? -1]?.value;
  if (global === undefined || top === undefined) return { guardBytes: 0 };
  const ends = module.data.map(({ offset, bytes }) => offset + bytes.length);
  const statics = [...ends, ...facts.flatMap((each) => each.statics)].filter(
    (at) => at >= UNUSED_BYTES && at < top,
  );
  if (module.data.some(({ offset }) => offset < UNUSED_BYTES)) return { guardBytes: 0 };
  const isFirst =
    module.data.length > 0
      ? module.data.every(({ offset }) => offset >= top)
      : statics.length === 0;
  if (isFirst) {
    const unused = top >= 2 ** 20 ? GIVEN_UP_BYTES : UNUSED_BYTES;
    return { guardBytes: unused / 2, stack: { global, limit: unused + RED_ZONE_BYTES } };
  }
  // Nothing records where the variables end. The C library's come last and are small, and a stack's size is round.
  const room = top - statics.reduce((most, at) => Math.max(most, at), UNUSED_BYTES);
  const size = room < ROUND_BYTES ? room : room - (room % ROUND_BYTES);
  return { guardBytes: UNUSED_BYTES / 2, stack: { global, limit: top - size + RED_ZONE_BYTES } };
}
