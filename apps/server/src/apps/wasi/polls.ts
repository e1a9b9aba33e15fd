// Loops and recursive calls burn fuel, and poll when it runs out. Fuel counts instructions and not
// time, so every host polls at the same places.
import binaryen from 'binaryen';
import { recursionPoints, type Stretch, survey, within } from './survey.ts';

export const FUEL = 'tabgrid:fuel';
export const POLL = 'tabgrid:poll';

type Ref = binaryen.ExpressionRef;
type Setter<Value> = (target: number, value: Value) => void;

/** Binaryen's types leave out the calls that edit in place. */
const edit = binaryen as unknown as {
  Loop: { setName: Setter<string>; setBody: Setter<Ref> };
  Function: { setBody: Setter<Ref> };
  MemoryCopy: { setSize: Setter<Ref> };
  MemoryFill: { setSize: Setter<Ref> };
  _BinaryenFunctionAddVar(func: binaryen.FunctionRef, type: binaryen.Type): number;
};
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

  /** Stores `fuel` less the stretch's cost, and gives whether it has run out. */
  #burn(fuel: Ref, { size, callees }: Stretch): [store: Ref, isDry: Ref] {
    const m = this.#module;
    const cost = Math.min(MOST_COST, size + CALL_COST * callees.size);
    return [
      m.global.set(FUEL, m.local.tee(this.#local, m.i32.sub(fuel, m.i32.const(cost)), i32)),
      m.i32.lt_s(m.local.get(this.#local, i32), m.i32.const(0)),
    ];
  }

  #polled(body: Ref, stretch: Stretch): Ref {
    const m = this.#module;
    const [store, isDry] = this.#burn(m.global.get(FUEL, i32), stretch);
    return m.block(null, [store, m.if(isDry, m.call(POLL, [], none)), body], auto);
  }

  atEntry(stretch: Stretch): void {
    edit.Function.setBody(this.#func, this.#polled(stretch.expression, stretch));
  }

  /**
   * An innermost loop is left for the poll and entered again. With no poll inside, Asyncify adds
   * nothing to it, and its fuel stays in a register.
   */
  inLoop(loop: Stretch): void {
    const m = this.#module;
    const { name, body, type } = binaryen.getExpressionInfo(loop.expression) as binaryen.LoopInfo;
    if (loop.loops.length > 0 || loop.callsIndirectly) {
      edit.Loop.setBody(loop.expression, this.#polled(body, loop));
      return;
    }
    const [again, dry, done] = [this.#label(), this.#label(), this.#label()];
    const burnsElsewhere = loop.callees.size > 0 || loop.bulk.length > 0;
    const fuel = burnsElsewhere ? m.global.get(FUEL, i32) : m.local.get(this.#local, i32);
    const [store, isDry] = this.#burn(fuel, loop);
    const inner = m.loop(name, m.block(null, [store, m.br_if(dry, isDry), body], auto));
    const hasValue = type !== none && type !== binaryen.unreachable;
    const run = m.block(dry, [
      m.local.set(this.#local, m.global.get(FUEL, i32)),
      ...(hasValue ? [m.br(done, undefined, inner)] : [inner]),
      ...(type === none ? [m.br(done)] : []),
    ]);
    edit.Loop.setName(loop.expression, again);
    edit.Loop.setBody(
      loop.expression,
      m.block(done, [run, m.call(POLL, [], none), m.br(again)], type),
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

export function addPolls(module: binaryen.Module): void {
  const bodies = new Map<string, Stretch>();
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const { name, body } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
    if (body) bodies.set(name, survey(body));
  }
  const recursive = recursionPoints(bodies);
  for (const [name, body] of bodies) {
    const poller = new Poller(module, module.getFunction(name));
    for (const stretch of within(body)) {
      for (const expression of stretch.bulk) poller.atBulk(expression);
      if (stretch !== body) poller.inLoop(stretch);
    }
    if (recursive.has(name)) poller.atEntry(body);
  }
}
