// The functions that every rewritten module gets, in the order in which the plan numbers them.
import type { Module, Signature } from './module.ts';
import { call, get, getGlobal, I32, I64, i32, i64, op, setGlobal, VOID } from './opcodes.ts';
import { addedGlobal, OVERFLOWED, SUSPENDING, slotGlobal } from './plan.ts';

export interface Helper {
  name: string;
  signature: Signature;
  body: number[];
}

const NO_LOCALS = 0;

export function helpersOf(module: Module, slotCount: number): Helper[] {
  const [put, take] = [call(module.imports.length), call(module.imports.length + 1)];
  const setState = (state: number): number[] => [
    ...i32(state),
    ...setGlobal(addedGlobal(module, 'state')),
  ];
  const [func, site, count] = [get(0), get(1), get(2)];
  // A slot is cleared once it is handed over, so a local that a site does not save is always 0 in its frame.
  const handOver = (_: unknown, at: number): number[] => {
    const slot = slotGlobal(module, at);
    return [
      ...[...count, ...i32(at), op.i32Eq, op.brIf, 0],
      ...[...getGlobal(slot), op.wrap, ...getGlobal(slot), ...i64(32), op.i64ShrU, op.wrap, ...put],
      ...[...i64(0), ...setGlobal(slot)],
    ];
  };
  const keep = [
    ...[...func, ...count, ...put, ...site, ...i32(0), ...put],
    ...[op.block, VOID, ...Array.from({ length: slotCount }, handOver).flat(), op.end],
    ...setState(SUSPENDING),
  ];
  const takeSlot = [...take, op.extendU, ...take, op.extendU, ...i64(32), op.i64Shl, op.i64Or];
  return [
    { name: 'tabgrid:keep', signature: { params: [I32, I32, I32], results: [] }, body: keep },
    { name: 'tabgrid:take', signature: { params: [], results: [I64] }, body: takeSlot },
    {
      name: 'tabgrid:overflow',
      signature: { params: [], results: [] },
      body: setState(OVERFLOWED),
    },
  ].map((helper) => ({ ...helper, body: [NO_LOCALS, ...helper.body, op.end] }));
}
