// Blocks, branches and exceptions. An exception becomes a value in a global, and a flag that is tested
// after each call. So a task can be saved inside a `catch`, and no engine has to know of exceptions.
import type { Builder } from './builder.ts';
import { type Reader, signedLeb, Unsupported } from './bytes.ts';
import { itemAt, type Module, type Signature, valueType } from './module.ts';
import { getGlobal, I32, I64, i32, i64, op, setGlobal, VOID } from './opcodes.ts';
import { addedGlobal, RUNNING, THROWING } from './plan.ts';
import type { Label } from './tree.ts';

/** A block as the module has it, which may be several in the tree. */
interface Scope {
  label: Label;
  /** Where an exception inside it goes. */
  handler: Label;
  end(): void;
  /** For a `try`: ends its body or its last `catch`, and starts the next. */
  enterCatch?(tag?: number): void;
  delegate?(handler: Label): void;
  /** The local that holds what a `try` has caught. */
  caught?: number;
}

const TAG_SHIFT = 32;

export class Control {
  throws = false;
  readonly #b: Builder;
  readonly #module: Module;
  readonly #reader: Reader;
  readonly #scopes: Scope[];

  constructor(builder: Builder, module: Module, reader: Reader) {
    this.#b = builder;
    this.#module = module;
    this.#reader = reader;
    const { exit, unwind } = builder.tree;
    this.#scopes = [{ label: exit, handler: unwind, end: () => {} }];
  }

  get isOver(): boolean {
    return this.#scopes.length === 0;
  }

  get handler(): Label {
    return this.#scope(0).handler;
  }

  /** Returns whether the instruction was one of its own. */
  take(code: number): boolean {
    const [b, reader] = [this.#b, this.#reader];
    const target = (): Label => this.#scope(reader.number()).label;
    switch (code) {
      case op.block:
      case op.loop:
      case op.if: {
        if (code === op.if) b.pop();
        const kind = code === op.block ? 'block' : code === op.loop ? 'loop' : 'if';
        this.#scopes.push({
          label: b.open(kind, ...this.#blockType()),
          handler: this.handler,
          end: () => b.close(),
        });
        return true;
      }
      case op.else:
        b.otherwise();
        return true;
      case op.end:
        this.#scopes.pop()?.end();
        return true;
      case op.br:
        b.stop({ kind: 'br', label: target() });
        return true;
      case op.brIf:
        b.pop();
        b.add({ kind: 'brIf', label: target() });
        return true;
      case op.brTable:
        b.stop({ kind: 'brTable', labels: [...reader.list(target), target()] });
        return true;
      case op.return:
        b.stop({ kind: 'br', label: b.tree.exit });
        return true;
      default:
        return this.#takeException(code);
    }
  }

  #takeException(code: number): boolean {
    const [b, reader] = [this.#b, this.#reader];
    switch (code) {
      case op.try:
        this.#try();
        return true;
      case op.tryTable:
        this.#tryTable();
        return true;
      case op.catch:
      case op.catchAll:
        this.#scope(0).enterCatch?.(code === op.catch ? reader.number() : undefined);
        return true;
      case op.delegate:
        this.#scopes.pop()?.delegate?.(this.#scope(reader.number()).handler);
        return true;
      case op.throw: {
        const tag = reader.number();
        const payload = this.#payloadOf(tag);
        // An address of 64 bits has only 32 that count.
        if (payload === I64) b.code(op.wrap);
        b.code(
          ...(payload === VOID ? i64(0) : [op.extendU]),
          ...i64((tag + 1) * 2 ** TAG_SHIFT),
          op.i64Or,
        );
        break;
      }
      case op.rethrow:
        b.add({ kind: 'get', local: this.#scope(reader.number()).caught ?? 0 });
        break;
      case op.throwRef:
        break;
      default:
        return false;
    }
    this.throws = true;
    this.#raise(this.handler);
    return true;
  }

  #scope(depth: number): Scope {
    return itemAt(this.#scopes, this.#scopes.length - 1 - depth);
  }

  #blockType(): [number[], Signature] {
    const reader = this.#reader;
    const first = reader.bytes[reader.at] ?? 0;
    if (first >= VOID && first < 128) {
      const type = valueType(reader);
      return [[type], { params: [], results: type === VOID ? [] : [type] }];
    }
    const index = reader.signed();
    return [signedLeb(index), itemAt(this.#module.types, index)];
  }

  #payloadOf(tag: number): number {
    const [type = VOID, ...more] = itemAt(
      this.#module.types,
      itemAt(this.#module.tags, tag),
    ).params;
    const isAddress = type === I32 || (type === I64 && this.#module.memories[0]?.is64);
    if (more.length === 0 && (type === VOID || isAddress)) return type;
    throw new Unsupported('it throws exceptions that hold more than an address');
  }

  #setState(state: number): void {
    this.#b.code(...i32(state), ...setGlobal(addedGlobal(this.#module, 'state')));
  }

  /** Throws the exception that is on the operand stack. */
  #raise(handler: Label): void {
    this.#b.code(...setGlobal(addedGlobal(this.#module, 'exception')));
    this.#setState(THROWING);
    this.#b.stop({ kind: 'br', label: handler });
  }

  /** Opens a block for the whole, and one inside it whose end is where exceptions arrive. */
  #openGuarded(): { label: Label; handler: Label; leaveBody(): void } {
    const b = this.#b;
    const [type, signature] = this.#blockType();
    if (signature.params.length > 0) throw new Unsupported('it passes values into a block');
    const label = b.open('block', type, signature);
    const handler = b.open('block');
    const leaveBody = (): void => {
      b.stop({ kind: 'br', label });
      b.close();
    };
    return { label, handler, leaveBody };
  }

  #catchInto(caught: number): void {
    this.#b.code(...getGlobal(addedGlobal(this.#module, 'exception')));
    this.#b.add({ kind: 'set', local: caught });
    this.#setState(RUNNING);
  }

  /** Opens a block that is left at once for an exception of another tag, and pushes the payload. */
  #openCatch(caught: number, tag?: number): void {
    const b = this.#b;
    const skip = b.open('block');
    if (tag === undefined) return;
    b.add({ kind: 'get', local: caught });
    b.code(...i64(TAG_SHIFT), op.i64ShrU, op.wrap, ...i32(tag + 1), op.i32Ne);
    b.add({ kind: 'brIf', label: skip });
    const payload = this.#payloadOf(tag);
    if (payload === VOID) return;
    b.add({ kind: 'get', local: caught });
    b.code(op.wrap, ...(payload === I64 ? [op.extendU] : []));
    b.push(payload);
  }

  #passOn(caught: number, handler: Label): void {
    this.#b.add({ kind: 'get', local: caught });
    this.#raise(handler);
    this.#b.close();
  }

  #try(): void {
    const b = this.#b;
    const outer = this.handler;
    const caught = b.local(`caught ${b.depth}`, I64);
    const { label, handler, leaveBody } = this.#openGuarded();
    const leaveArm = (): void => {
      leaveBody();
      if (scope.handler === handler) this.#catchInto(caught);
      scope.handler = outer;
    };
    const delegate = (to: Label): void => {
      leaveArm();
      this.#passOn(caught, to);
    };
    const scope: Scope = {
      label,
      handler,
      caught,
      delegate,
      end: () => delegate(outer),
      enterCatch: (tag) => {
        leaveArm();
        this.#openCatch(caught, tag);
      },
    };
    this.#scopes.push(scope);
  }

  #tryTable(): void {
    const [b, reader] = [this.#b, this.#reader];
    const outer = this.handler;
    const caught = b.local(`caught ${b.depth}`, I64);
    const { label, handler, leaveBody } = this.#openGuarded();
    const clauses = reader.list(() => {
      const kind = reader.byte();
      const tag = kind < 2 ? reader.number() : undefined;
      return { tag, givesReference: kind % 2 === 1, target: this.#scope(reader.number()).label };
    });
    const end = (): void => {
      leaveBody();
      this.#catchInto(caught);
      for (const { tag, givesReference, target } of clauses) {
        this.#openCatch(caught, tag);
        if (givesReference) b.add({ kind: 'get', local: caught });
        b.stop({ kind: 'br', label: target });
        b.close();
      }
      this.#passOn(caught, outer);
    };
    this.#scopes.push({ label, handler, end });
  }
}
