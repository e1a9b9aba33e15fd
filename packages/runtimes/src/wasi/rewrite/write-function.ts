// Writes a function twice. The first form is what calls run: it only tests a flag after each call, and
// counts fuel in its loops. The second is its twin, through which the host resumes one saved frame.
import { leb, Unsupported } from './bytes.ts';
import { localsIn, markLiveness } from './liveness.ts';
import { itemAt, signatureOf } from './module.ts';
import {
  call,
  get,
  getGlobal,
  I32,
  i32,
  op,
  set,
  setGlobal,
  tee,
  VOID,
  zeroOf,
} from './opcodes.ts';
import {
  addedGlobal,
  helper,
  type Plan,
  RESULT_SLOTS,
  resultGlobal,
  slotGlobal,
  THROWING,
} from './plan.ts';
import { fromSlots, toSlots } from './slots.ts';
import { type Construct, type Label, type Node, newLabel, type Site, type Tree } from './tree.ts';

/** How much of the engine's stack recursion may take before its frames are moved to the host. */
export const STACK_BUDGET_BYTES = 200_000;

function* sitesIn(nodes: readonly Node[]): Generator<Site> {
  const waiting = [nodes];
  for (const some of waiting) {
    for (const node of some) {
      if (node.kind === 'afterCall' && node.site) yield node.site;
      if (!('body' in node) || node.lastSite === 0) continue;
      if (node.poll) yield node.poll;
      waiting.push(node.body, node.otherwise ?? []);
    }
  }
}

/** A block that a twin opens at the start of its region. A landing has the last site that is reached by it. */
interface Opening {
  label: Label;
  type: number[];
  lastSite?: number;
}

class Writer {
  readonly out: number[] = [];
  readonly #plan: Plan;
  readonly #func: number;
  readonly #tree: Tree;
  /** The first slot of each local that any site saves. */
  readonly #slots: Map<number, number>;
  readonly #labels = new Map<Label, number>();
  readonly #landings = new Map<Node, Label>();
  readonly #suspend = newLabel();
  readonly #isTwin: boolean;
  #depth = 0;

  constructor(plan: Plan, func: number, tree: Tree, slots: Map<number, number>, isTwin: boolean) {
    this.#plan = plan;
    this.#func = func;
    this.#tree = tree;
    this.#slots = slots;
    this.#isTwin = isTwin;
  }

  #local(use: 'fuel' | 'depth' | 'site' | 'resume' | 'condition'): number {
    return this.#tree.scratch(use, I32);
  }

  #global(name: Parameters<typeof addedGlobal>[1]): number {
    return addedGlobal(this.#plan.module, name);
  }

  #put(...bytes: number[]): void {
    this.out.push(...bytes);
  }

  #open(code: number, type: number[], label = newLabel()): void {
    this.#put(code, ...type);
    this.#labels.set(label, ++this.#depth);
  }

  #end(): void {
    this.#put(op.end);
    this.#depth--;
  }

  #to(label: Label): number[] {
    return leb(this.#depth - (this.#labels.get(label) as number));
  }

  #save({ id, live }: Site): void {
    const { module } = this.#plan;
    for (const local of localsIn(live)) {
      for (const [at, convert] of toSlots(itemAt(this.#tree.locals, local)).entries()) {
        this.#put(
          ...get(local),
          ...convert,
          ...setGlobal(slotGlobal(module, (this.#slots.get(local) ?? 0) + at)),
        );
      }
    }
    this.#put(...i32(id), ...set(this.#local('site')), op.br, ...this.#to(this.#suspend));
  }

  /** `orElse` pushes another reason to stop. */
  #poll(site: Site, cost: number, orElse: number[] = []): void {
    const fuel = this.#local('fuel');
    this.#put(...get(fuel), ...i32(cost), op.i32Sub, ...tee(fuel), ...i32(0), op.i32LtS, ...orElse);
    this.#open(op.if, [VOID]);
    this.#save(site);
    this.#end();
  }

  #afterCall({ handler, site }: Node & { kind: 'afterCall' }): void {
    const state = getGlobal(this.#global('state'));
    if (!site) {
      if (handler) this.#put(...state, op.brIf, ...this.#to(handler));
      return;
    }
    this.#put(...state);
    this.#open(op.if, [VOID]);
    if (handler) this.#put(...state, ...i32(THROWING), op.i32Eq, op.brIf, ...this.#to(handler));
    this.#save(site);
    this.#end();
  }

  #construct(node: Construct): void {
    const { kind, poll, lastSite, lastOfBody = lastSite } = node;
    const resume = this.#isTwin && lastSite > 0 ? this.#local('resume') : undefined;
    if (kind === 'if' && lastSite > 0) {
      const condition = get(this.#local('condition'));
      if (resume === undefined) this.#put(...condition);
      else
        this.#put(
          ...get(resume),
          ...i32(lastOfBody),
          op.i32LeU,
          ...condition,
          ...get(resume),
          op.select,
        );
    }
    // A loop's own site is its start, so a twin that has come this far has arrived.
    if (poll && resume !== undefined) {
      const rest =
        poll.id === lastSite
          ? i32(0)
          : [...get(resume), ...i32(0), ...get(resume), ...i32(poll.id), op.i32Ne, op.select];
      this.#put(...rest, ...set(resume));
    }
    this.#open(op[kind], node.type, node.label);
    this.#region(node.body, () => poll && this.#poll(poll, poll.cost));
    if (node.otherwise) {
      this.#put(op.else);
      this.#region(node.otherwise);
    }
    this.#end();
  }

  /**
   * The code of a function, a loop or an arm. A twin opens all of its blocks that hold sites at its start,
   * so that one test there can lead to any of them.
   */
  #region(nodes: readonly Node[], first?: () => void): void {
    const openings = this.#isTwin ? this.#openingsIn(nodes, []) : [];
    for (const { type, label } of openings.toReversed()) this.#open(op.block, type, label);
    const landings = openings.filter(({ lastSite }) => lastSite);
    if (landings.length > 0) {
      const resume = get(this.#local('resume'));
      this.#put(...resume);
      this.#open(op.if, [VOID]);
      for (const { label, lastSite = 0 } of landings)
        this.#put(...resume, ...i32(lastSite), op.i32LeU, op.brIf, ...this.#to(label));
      this.#put(op.unreachable);
      this.#end();
    }
    first?.();
    this.#sequence(nodes);
  }

  /** In the order in which they end. */
  #openingsIn(nodes: readonly Node[], openings: Opening[]): Opening[] {
    for (const node of nodes) {
      const lastSite = node.kind === 'afterCall' ? node.site?.id : 'body' in node && node.lastSite;
      if (!lastSite) continue;
      if (node.kind === 'block')
        this.#openingsIn(node.body, openings).push({ label: node.label, type: node.type });
      else {
        const label = newLabel();
        this.#landings.set(node, label);
        openings.push({ label, type: [VOID], lastSite });
      }
    }
    return openings;
  }

  #sequence(nodes: readonly Node[]): void {
    for (const node of nodes) {
      const isLanding = this.#landings.has(node);
      if (isLanding) this.#end();
      switch (node.kind) {
        case 'code':
          for (const byte of node.bytes) this.out.push(byte);
          break;
        case 'get':
        case 'set':
        case 'tee':
          this.#put(...{ get, set, tee }[node.kind](node.local));
          break;
        case 'br':
        case 'brIf':
          this.#put(op[node.kind], ...this.#to(node.label));
          break;
        case 'brTable':
          this.#put(op.brTable, ...leb(node.labels.length - 1));
          for (const label of node.labels) this.#put(...this.#to(label));
          break;
        case 'afterCall':
          if (isLanding) this.#put(...i32(0), ...set(this.#local('resume')));
          this.#afterCall(node);
          break;
        default:
          if (node.kind !== 'block' || !this.#isTwin || node.lastSite === 0) this.#construct(node);
          else {
            this.#sequence(node.body);
            this.#end();
          }
      }
    }
  }

  /** Takes the frame from the host, and the results of the call that it waited for from their globals. */
  #takeFrame(): void {
    const { module } = this.#plan;
    const { locals, results, entry } = this.#tree;
    const take = (): number[] => call(helper(module, 'takeSlot'));
    const resume = this.#local('resume');
    this.#put(...take(), op.wrap, ...set(resume));
    for (const local of this.#slots.keys())
      this.#put(...fromSlots(itemAt(locals, local), take), ...set(local));
    for (const [local, [type, position]] of results) {
      this.#put(
        ...fromSlots(type, (at) => getGlobal(resultGlobal(module, 2 * position + at))),
        ...set(local),
      );
    }
    if (entry)
      this.#put(
        ...get(resume),
        ...i32(0),
        ...get(resume),
        ...i32(entry.id),
        op.i32Ne,
        op.select,
        ...set(resume),
      );
  }

  #leaveResults(results: number[]): void {
    if (2 * results.length > RESULT_SLOTS)
      throw new Unsupported('a function of it has too many results');
    for (const [position, type] of [...results.entries()].reverse()) {
      const held = this.#tree.scratch('returned', type);
      this.#put(...set(held));
      for (const [at, convert] of toSlots(type).entries()) {
        this.#put(
          ...get(held),
          ...convert,
          ...setGlobal(resultGlobal(this.#plan.module, 2 * position + at)),
        );
      }
    }
  }

  /** `resultType` is the block type of the function's results. */
  body(resultType: number[], cost: number, slotCount: number): void {
    const { module } = this.#plan;
    const { body, exit, unwind, entry, siteCount } = this.#tree;
    const { keepsFuel, weight } = this.#plan.planOf(this.#func);
    const { results } = signatureOf(module, this.#func);
    const [fuel, depth] = [this.#global('fuel'), this.#global('depth')];
    if (this.#isTwin) this.#takeFrame();
    if (keepsFuel) this.#put(...getGlobal(fuel), ...set(this.#local('fuel')));
    if (weight > 0)
      this.#put(
        ...getGlobal(depth),
        ...tee(this.#local('depth')),
        ...i32(weight),
        op.i32Add,
        ...setGlobal(depth),
      );
    this.#open(op.block, resultType, exit);
    this.#open(op.block, [VOID], unwind);
    this.#open(op.block, [VOID], this.#suspend);
    if (entry && !this.#isTwin) {
      this.#poll(entry, cost, [
        ...get(this.#local('depth')),
        ...i32(STACK_BUDGET_BYTES),
        op.i32GtU,
        op.i32Or,
      ]);
    }
    this.#region(body);
    this.#put(op.br, ...this.#to(exit));
    this.#end();
    if (siteCount > 0)
      this.#put(
        ...i32(this.#func),
        ...get(this.#local('site')),
        ...i32(slotCount),
        ...call(helper(module, 'keep')),
      );
    this.#end();
    this.#put(...results.flatMap(zeroOf));
    this.#end();
    if (keepsFuel) this.#put(...get(this.#local('fuel')), ...setGlobal(fuel));
    if (weight > 0) this.#put(...get(this.#local('depth')), ...setGlobal(depth));
    if (this.#isTwin) this.#leaveResults(results);
    this.#put(op.end);
  }
}

function declared(types: readonly number[]): number[] {
  const runs: [count: number, type: number][] = [];
  for (const type of types) {
    const last = runs.at(-1);
    if (last?.[1] === type) last[0]++;
    else runs.push([1, type]);
  }
  return [...leb(runs.length), ...runs.flatMap(([count, type]) => [...leb(count), type])];
}

export interface Written {
  body: Uint8Array;
  twin?: Uint8Array;
  slotCount: number;
}

export function writeFunction(
  plan: Plan,
  func: number,
  tree: Tree,
  resultType: number[],
  cost: number,
): Written {
  const slots = new Map<number, number>();
  let slotCount = 0;
  if (tree.siteCount > 0) {
    markLiveness(tree);
    const saved = [...sitesIn(tree.body)].reduce(
      (all, { live }) => all | live,
      tree.entry?.live ?? 0n,
    );
    for (const local of localsIn(saved)) {
      slots.set(local, slotCount);
      slotCount += toSlots(itemAt(tree.locals, local)).length;
    }
  }
  const written = (isTwin: boolean): Uint8Array => {
    const writer = new Writer(plan, func, tree, slots, isTwin);
    writer.body(resultType, cost, slotCount);
    const params = isTwin ? 0 : signatureOf(plan.module, func).params.length;
    return Uint8Array.from(declared(tree.locals.slice(params)).concat(writer.out));
  };
  return { body: written(false), twin: tree.siteCount > 0 ? written(true) : undefined, slotCount };
}
