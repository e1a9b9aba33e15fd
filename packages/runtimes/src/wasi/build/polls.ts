// Loops and recursive calls burn fuel, and poll when it runs out. Fuel counts instructions and not
// time, so every host polls at the same places.
import binaryen from 'binaryen';
import type { Calls } from './calls.ts';
import { edit } from './edit.ts';
import { type Stretch, within } from './survey.ts';

export const FUEL = 'tabgrid:fuel';
export const POLL = 'tabgrid:poll';

type Ref = binaryen.ExpressionRef;

const { i32, none, auto } = binaryen;

/** A large body is mostly branches not taken. */
const MOST_COST = 200;
const CALL_COST = 30;

class Poller {
  readonly #module: binaryen.Module;
  readonly #func: binaryen.FunctionRef;
  #scratch?: number;
  #labels = 0;

  constructor(module: binaryen.Module, func: binaryen.FunctionRef) {
    this.#module = module;
    this.#func = func;
  }

  get #local(): number {
    this.#scratch ??= edit._BinaryenFunctionAddVar(this.#func, i32);
    return this.#scratch;
  }

  /** Leaves `fuel`, less the stretch's cost, in the local. */
  #burn(fuel: Ref, { size, callees }: Stretch): Ref {
    const m = this.#module;
    const cost = Math.min(MOST_COST, size + CALL_COST * callees.size);
    return m.local.set(this.#local, m.i32.sub(fuel, m.i32.const(cost)));
  }

  #store(): Ref {
    return this.#module.global.set(FUEL, this.#module.local.get(this.#local, i32));
  }

  #isDry(): Ref {
    const m = this.#module;
    return m.i32.lt_s(m.local.get(this.#local, i32), m.i32.const(0));
  }

  #polled(body: Ref, stretch: Stretch): Ref {
    const m = this.#module;
    const burn = this.#burn(m.global.get(FUEL, i32), stretch);
    const poll = m.if(this.#isDry(), m.call(POLL, [], none));
    return m.block(null, [burn, this.#store(), poll, body], auto);
  }

  atEntry(stretch: Stretch): void {
    edit.Function.setBody(this.#func, this.#polled(stretch.expression, stretch));
  }

  inLoop(loop: Stretch): void {
    const { body } = binaryen.getExpressionInfo(loop.expression) as binaryen.LoopInfo;
    edit.Loop.setBody(loop.expression, this.#polled(body, loop));
  }

  /**
   * A loop in which nothing else burns fuel is left for the poll and entered again. With no poll
   * inside, Asyncify adds nothing to it, and its fuel stays in a register until it is left.
   */
  aroundLoop(loop: Stretch): void {
    const m = this.#module;
    const { name, body, type } = binaryen.getExpressionInfo(loop.expression) as binaryen.LoopInfo;
    const [again, dry, done] = [this.#label(), this.#label(), this.#label()];
    const exits = loop.branches.filter(({ label }) => label !== name && !loop.labels.has(label));
    const hasValue = type !== none && type !== binaryen.unreachable;
    const storesEachTurn = hasValue || exits.some(({ redirectable }) => !redirectable);
    const head = [this.#burn(m.local.get(this.#local, i32), loop), m.br_if(dry, this.#isDry())];
    if (storesEachTurn) head.push(this.#store());
    const inner = m.loop(name, m.block(null, [...head, body], auto));
    let run = [
      m.local.set(this.#local, m.global.get(FUEL, i32)),
      hasValue ? m.br(done, undefined, inner) : inner,
      ...(type === none ? [this.#store(), m.br(done)] : []),
    ];
    for (const target of new Set(storesEachTurn ? [] : exits.map(({ label }) => label))) {
      const stop = this.#label();
      for (const { label, redirectable } of exits) {
        if (label === target && redirectable) edit.Break.setName(redirectable, stop);
      }
      run = [m.block(stop, run, none), this.#store(), m.br(target)];
    }
    edit.Loop.setName(loop.expression, again);
    edit.Loop.setBody(
      loop.expression,
      m.block(done, [m.block(dry, run, none), m.call(POLL, [], none), m.br(again)], type),
    );
  }

  /** A bulk copy takes time by its size. */
  atBulk(expression: Ref): void {
    const m = this.#module;
    const { id, size } = binaryen.getExpressionInfo(expression) as binaryen.MemoryFillInfo;
    const cost = m.i32.shr_u(m.local.get(this.#local, i32), m.i32.const(2));
    const charged = [
      m.local.set(this.#local, size),
      m.global.set(FUEL, m.i32.sub(m.global.get(FUEL, i32), cost)),
      m.local.get(this.#local, i32),
    ];
    const kind = id === binaryen.MemoryCopyId ? edit.MemoryCopy : edit.MemoryFill;
    kind.setSize(expression, m.block(null, charged, i32));
  }

  #label(): string {
    return `tabgrid:${this.#labels++}`;
  }
}

export function addPolls(module: binaryen.Module, { bodies, recursive, burning }: Calls): void {
  const burnsAlone = ({ loops, bulk, callees }: Stretch): boolean =>
    loops.length + bulk.length === 0 && ![...callees].some((callee) => burning.has(callee));
  for (const [name, body] of bodies) {
    const poller = new Poller(module, module.getFunction(name));
    for (const stretch of within(body)) {
      for (const expression of stretch.bulk) poller.atBulk(expression);
      if (stretch === body) continue;
      if (burnsAlone(stretch)) poller.aroundLoop(stretch);
      else poller.inLoop(stretch);
    }
    if (recursive.has(name)) poller.atEntry(body);
  }
}
