// Builds a function's tree while its instructions are read, and follows the types on the operand stack.
// The stack is moved into locals around every site, so that the locals are all there is to save.
import { Unsupported } from './bytes.ts';
import type { Signature } from './module.ts';
import { get, I32, set, VOID } from './opcodes.ts';
import { type Construct, type Label, type Node, newLabel, type Site, type Tree } from './tree.ts';

export interface Operand {
  type: number;
  /** Set for a constant whole number. */
  value?: number;
}

interface Frame {
  node: Construct;
  signature: Signature;
  /** The arm that is being filled. */
  nodes: Node[];
  stack: Operand[];
  sitesBefore: number;
  /** What follows a branch is never run, and is left out. */
  isDead: boolean;
}

/** A large loop is mostly branches not taken. */
const MOST_COST = 200;

export class Builder {
  readonly tree: Tree;
  deepestStack = 0;
  readonly #frames: Frame[];
  readonly #named = new Map<string, number>();
  readonly #costs = [0];
  #top: Frame;

  constructor(locals: number[], signature: Signature, isRecursive: boolean) {
    const [exit, unwind] = [newLabel(), newLabel()];
    const node: Construct = { kind: 'block', label: exit, type: [], body: [], lastSite: 0 };
    this.tree = {
      locals,
      body: node.body,
      exit,
      unwind,
      siteCount: 0,
      results: new Map(),
      scratch: (use, type) => this.local(use, type),
    };
    if (isRecursive) this.tree.entry = this.#newSite();
    this.#top = { node, signature, nodes: node.body, stack: [], sitesBefore: 0, isDead: false };
    this.#frames = [this.#top];
  }

  get isDead(): boolean {
    return this.#top.isDead;
  }

  get depth(): number {
    return this.#frames.length;
  }

  /** The same use and type always give the same local. */
  local(use: string, type: number): number {
    const key = `${use} ${type}`;
    const local = this.#named.get(key) ?? this.tree.locals.push(type) - 1;
    this.#named.set(key, local);
    return local;
  }

  /** Adds to the cost of a turn of the innermost loop. */
  charge(cost: number): void {
    this.#costs[this.#costs.length - 1] = (this.#costs.at(-1) ?? 0) + cost;
  }

  /** The cost of what is in no loop. */
  get cost(): number {
    return Math.min(MOST_COST, this.#costs[0] ?? 0);
  }

  push(type: number, value?: number): void {
    if (type === VOID || this.#top.isDead) return;
    this.deepestStack = Math.max(this.deepestStack, this.#top.stack.push({ type, value }));
  }

  pop(count = 1): Operand[] {
    const { stack, isDead } = this.#top;
    if (isDead) return Array(count).fill({ type: I32 });
    if (stack.length < count) throw new RangeError('an instruction lacks an operand');
    return stack.splice(stack.length - count);
  }

  add(node: Node): void {
    if (!this.#top.isDead) this.#top.nodes.push(node);
  }

  code(...bytes: number[]): void {
    const last = this.#top.nodes.at(-1);
    if (last?.kind !== 'code') this.add({ kind: 'code', bytes });
    else if (!this.#top.isDead) last.bytes.push(...bytes);
  }

  /** Nothing after this is reached, up to the end of the arm. */
  stop(node: Node): void {
    this.add(node);
    this.#top.isDead = true;
  }

  open(
    kind: Construct['kind'],
    type: number[] = [VOID],
    signature: Signature = { params: [], results: [] },
  ): Label {
    const { isDead } = this.#top;
    const stack = this.pop(signature.params.length);
    const node: Construct = { kind, label: newLabel(), type, body: [], lastSite: 0 };
    this.#top = {
      node,
      signature,
      nodes: node.body,
      stack,
      sitesBefore: this.tree.siteCount,
      isDead,
    };
    this.#frames.push(this.#top);
    if (kind !== 'loop') return node.label;
    this.#costs.push(0);
    if (!isDead) node.poll = { ...this.#newSite(), cost: 0 };
    return node.label;
  }

  otherwise(): void {
    const frame = this.#top;
    frame.node.lastOfBody = this.tree.siteCount;
    frame.node.otherwise = [];
    frame.nodes = frame.node.otherwise;
    frame.stack = frame.signature.params.map((type) => ({ type }));
    frame.isDead = this.#frames.at(-2)?.isDead ?? false;
  }

  /** For an `if`, the condition is still on the operand stack, although it was popped before `open`. */
  close(): void {
    const { node, signature, sitesBefore } = this.#frames.pop() as Frame;
    const parent = this.#frames.at(-1);
    if (!parent) return;
    this.#top = parent;
    const cost = node.kind === 'loop' ? (this.#costs.pop() ?? 0) : 0;
    if (node.poll) node.poll.cost = Math.max(1, Math.min(MOST_COST, cost));
    if (this.tree.siteCount === sitesBefore) this.add(node);
    else {
      if (signature.params.length > 0) throw new Unsupported('it passes values into a block');
      node.lastSite = this.tree.siteCount;
      // The writer puts the condition back.
      if (node.kind === 'if') this.code(...set(this.local('condition', I32)));
      const spilled = this.#spill();
      this.add(node);
      if (spilled.length > 0) this.#restore(spilled, this.#hold(signature.results));
    }
    for (const type of signature.results) this.push(type);
  }

  /** Adds a call that may be suspended. Its `operands` have been popped. */
  suspendingCall(
    operands: Operand[],
    results: number[],
    invoke: () => void,
    handler?: Label,
  ): void {
    if (this.isDead) return;
    const held =
      this.#top.stack.length > 0
        ? operands.map(({ type }, at) => this.local(`operand ${at}`, type))
        : [];
    for (const local of held.toReversed()) this.code(...set(local));
    const spilled = this.#spill();
    for (const local of held) this.code(...get(local));
    invoke();
    const returned = this.#hold(results);
    this.add({ kind: 'afterCall', handler, site: this.#newSite() });
    this.#restore(spilled, returned);
  }

  #newSite(): Site {
    return { id: ++this.tree.siteCount, live: 0n };
  }

  #spill(): number[] {
    const locals = this.#top.stack.map(({ type }, at) =>
      this.local(`spill ${this.depth} ${at}`, type),
    );
    for (const local of locals.toReversed()) this.add({ kind: 'set', local });
    return locals;
  }

  #hold(results: number[]): number[] {
    const locals = results.map((type, at) => {
      const local = this.local(`result ${at}`, type);
      this.tree.results.set(local, [type, at]);
      return local;
    });
    for (const local of locals.toReversed()) this.code(...set(local));
    return locals;
  }

  #restore(spilled: number[], held: number[]): void {
    for (const local of spilled) this.add({ kind: 'get', local });
    for (const local of held) this.code(...get(local));
  }
}
