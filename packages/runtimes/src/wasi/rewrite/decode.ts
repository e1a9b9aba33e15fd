// Reads one function into a tree, lowering as it goes all that the plan says to.
import { Accesses } from './accesses.ts';
import { Builder } from './builder.ts';
import { leb, Reader, Unsupported } from './bytes.ts';
import { Control } from './control.ts';
import { itemAt, type Signature, signatureOf, valueType } from './module.ts';
import {
  ACCESSES,
  call,
  EXNREF,
  F32,
  F64,
  get,
  getGlobal,
  I32,
  I64,
  i64,
  isVectorAccess,
  NUMERIC,
  op,
  set,
  setGlobal,
  tee,
  VECTOR,
  VOID,
  vectorImmediateBytes,
} from './opcodes.ts';
import { addedGlobal, type Callee, helper, type Plan, renumbered, signatureKey } from './plan.ts';
import type { Tree } from './tree.ts';

/** What a function does, as far as other functions care. */
export interface Facts {
  callees: Set<Callee>;
  hasLoops: boolean;
  hasBulk: boolean;
  throws: boolean;
  /** The fuel for what is in no loop. */
  cost: number;
  /** Its locals and operands, which an engine's first compiler gives a place each. */
  slots: number;
  statics: number[];
  writtenGlobals: Set<number>;
}

const CALL_COST = 30;
const MOST_LOCALS = 50_000;
const LOCAL_KINDS = ['get', 'set', 'tee'] as const;

class Decoder {
  readonly #plan: Plan;
  readonly #reader: Reader;
  readonly #b: Builder;
  readonly #control: Control;
  readonly #accesses: Accesses;
  readonly #keepsFuel: boolean;
  readonly #callees = new Set<Callee>();
  readonly #writtenGlobals = new Set<number>();
  #hasLoops = false;

  constructor(plan: Plan, func: number) {
    const { module } = plan;
    const reader = new Reader(itemAt(module.bodies, func - module.imports.length));
    const signature = signatureOf(module, func);
    const locals = [...signature.params];
    reader.list(() => {
      const [count, type] = [reader.number(), valueType(reader)];
      if (locals.length + count > MOST_LOCALS)
        throw new RangeError('a function has too many locals');
      for (let at = 0; at < count; at++) locals.push(type);
    });
    const { keepsFuel, weight } = plan.planOf(func);
    this.#plan = plan;
    this.#reader = reader;
    this.#keepsFuel = keepsFuel;
    this.#b = new Builder(locals, signature, weight > 0);
    this.#control = new Control(this.#b, module, reader);
    this.#accesses = new Accesses(this.#b, plan, reader);
  }

  run(): { tree: Tree; facts: Facts } {
    const b = this.#b;
    while (!this.#control.isOver) {
      const code = this.#reader.byte();
      b.charge(1);
      this.#hasLoops ||= code === op.loop;
      if (!this.#takeCommon(code) && !this.#control.take(code)) this.#takeOther(code);
    }
    const { statics, hasBulk } = this.#accesses;
    const facts = {
      callees: this.#callees,
      hasLoops: this.#hasLoops,
      hasBulk,
      throws: this.#control.throws,
      cost: b.cost,
      slots: b.tree.locals.length + b.deepestStack,
      statics,
      writtenGlobals: this.#writtenGlobals,
    };
    return { tree: b.tree, facts };
  }

  /** Copies the instruction that began at `start`. */
  #copy(start: number, pops: number, push: number, value?: number): void {
    this.#b.pop(pops);
    this.#b.code(...this.#reader.bytes.subarray(start, this.#reader.at));
    this.#b.push(push, value);
  }

  #takeCommon(code: number): boolean {
    const [b, reader] = [this.#b, this.#reader];
    const start = reader.at - 1;
    const kind = LOCAL_KINDS[code - op.localGet];
    const [numeric, access] = [NUMERIC[code], ACCESSES[code]];
    if (kind) {
      const local = reader.number();
      if (kind !== 'get') b.pop();
      b.add({ kind, local });
      if (kind !== 'set') b.push(itemAt(b.tree.locals, local));
    } else if (numeric) this.#copy(start, ...numeric);
    else if (access) this.#accesses.access([code], access);
    else if (code === op.i32Const || code === op.i64Const) {
      const value = reader.signed();
      this.#copy(start, 0, code === op.i32Const ? I32 : I64, value);
    } else return false;
    return true;
  }

  #takeOther(code: number): void {
    const [b, reader, { module }] = [this.#b, this.#reader, this.#plan];
    const start = reader.at - 1;
    switch (code) {
      case op.nop:
        return;
      case op.unreachable:
        b.stop({ kind: 'code', bytes: [code] });
        return;
      case op.drop:
        this.#copy(start, 1, VOID);
        return;
      case op.select:
      case op.typedSelect: {
        const types = code === op.typedSelect ? reader.list(() => valueType(reader)) : [];
        const [first] = b.pop(3);
        b.code(code, ...(types.length > 0 ? [1, ...types] : []));
        b.push(first?.type ?? I32);
        return;
      }
      case op.f32Const:
      case op.f64Const:
        reader.run(code === op.f32Const ? 4 : 8);
        this.#copy(start, 0, code === op.f32Const ? F32 : F64);
        return;
      case op.globalGet: {
        const { type } = itemAt(module.globals, reader.number());
        this.#copy(start, 0, type);
        return;
      }
      case op.globalSet:
        this.#checkStack(reader.number());
        this.#copy(start, 1, VOID);
        return;
      case op.memorySize:
      case op.memoryGrow:
        this.#accesses.resize(code);
        return;
      case op.call:
      case op.returnCall:
      case op.callIndirect:
      case op.returnCallIndirect:
        this.#takeCall(code);
        return;
      case op.refNull:
        if (reader.byte() !== EXNREF) break;
        b.code(...i64(0));
        b.push(I64);
        return;
      case op.misc:
      case op.simd:
        this.#takePrefixed(code, start);
        return;
    }
    throw new Unsupported(
      code === 0xfe ? 'it uses atomics, as threads do' : 'it uses references or changes its table',
    );
  }

  #takePrefixed(prefix: number, start: number): void {
    const reader = this.#reader;
    const code = reader.number();
    if (prefix === op.misc) {
      if (code < 8) this.#copy(start, 1, code < 4 ? I32 : I64);
      else this.#accesses.bulk(code);
      return;
    }
    const shape = VECTOR[code];
    if (!shape)
      throw new Unsupported('it uses relaxed SIMD, whose results differ between processors');
    if (isVectorAccess(code)) {
      this.#accesses.access([prefix, ...leb(code)], shape);
      this.#b.code(...reader.run(vectorImmediateBytes(code)));
    } else {
      reader.run(vectorImmediateBytes(code));
      this.#copy(start, ...shape);
    }
  }

  #checkStack(global: number): void {
    const { module, stack } = this.#plan;
    this.#writtenGlobals.add(global);
    if (global !== stack?.global) return;
    const { type } = itemAt(module.globals, global);
    const pointer = this.#b.local('pointer', type);
    const limit = getGlobal(addedGlobal(module, 'limit'));
    const isBelow = type === I64 ? [...limit, op.extendU, op.i64LtS] : [...limit, op.i32LtS];
    this.#b.code(
      ...tee(pointer),
      ...isBelow,
      op.if,
      VOID,
      ...call(helper(module, 'overflow')),
      op.unreachable,
      op.end,
      ...get(pointer),
    );
  }

  /** A tail call becomes a call and a return, since the depth of calls has no limit but memory. */
  #takeCall(code: number): void {
    const [reader, { module }] = [this.#reader, this.#plan];
    const index = reader.number();
    if (code === op.call || code === op.returnCall) {
      this.#call(index, signatureOf(module, index), 0, call(renumbered(module, index)));
    } else {
      const table = reader.number();
      const narrowed = itemAt(module.tables, table).is64 ? [op.wrap] : [];
      const bytes = [...narrowed, op.callIndirect, ...leb(index), ...leb(table)];
      this.#call(signatureKey(module, index), itemAt(module.types, index), 1, bytes);
    }
    if (code >= op.returnCall) this.#b.stop({ kind: 'br', label: this.#b.tree.exit });
  }

  #call(callee: Callee, { params, results }: Signature, more: number, bytes: number[]): void {
    const b = this.#b;
    const { suspends, throws, burns } = this.#plan.conductOf(callee);
    const fuel = addedGlobal(this.#plan.module, 'fuel');
    const local = this.#keepsFuel && burns ? b.local('fuel', I32) : undefined;
    const invoke = (): void => {
      if (local === undefined) b.code(...bytes);
      else b.code(...get(local), ...setGlobal(fuel), ...bytes, ...getGlobal(fuel), ...set(local));
    };
    const handler = throws ? this.#control.handler : undefined;
    const operands = b.pop(params.length + more);
    if (!b.isDead) this.#callees.add(callee);
    b.charge(CALL_COST);
    if (suspends) b.suspendingCall(operands, results, invoke, handler);
    else {
      invoke();
      if (handler) b.add({ kind: 'afterCall', handler });
    }
    for (const type of results) b.push(type);
  }
}

export function decode(plan: Plan, func: number): { tree: Tree; facts: Facts } {
  return new Decoder(plan, func).run();
}
