// Instructions on memory. A 64-bit address is cut to 32 bits, which every engine runs at full speed.
// Every address is then lowered by the guard, so that the processor itself traps a use of NULL.
import type { Builder } from './builder.ts';
import { leb, type Reader, Unsupported } from './bytes.ts';
import { get, I32, I64, i32, op, type Shape, set, VOID } from './opcodes.ts';
import type { Plan } from './plan.ts';

const [COPY, FILL] = [10, 11];
/** A bulk copy burns one unit of fuel for each 2 to the power of this many bytes. */
const BULK_SHIFT = 2;

export class Accesses {
  /** The constant addresses that the code reads or writes: those of its static variables. */
  readonly statics: number[] = [];
  hasBulk = false;
  readonly #b: Builder;
  readonly #reader: Reader;
  readonly #guardBytes: number;
  readonly #is64: boolean;

  constructor(builder: Builder, { module, guardBytes }: Plan, reader: Reader) {
    this.#b = builder;
    this.#reader = reader;
    this.#guardBytes = guardBytes;
    this.#is64 = module.memories[0]?.is64 ?? false;
  }

  get #narrowed(): number[] {
    return this.#is64 ? [op.wrap] : [];
  }

  get #lowered(): number[] {
    return this.#guardBytes > 0 ? [...i32(-this.#guardBytes), op.i32Add] : [];
  }

  /** A load or a store. */
  access(opcode: number[], [pops, push]: Shape): void {
    const b = this.#b;
    const [alignment, offset] = [this.#reader.number(), this.#reader.number()];
    if (alignment >= 64) throw new Unsupported('it has several memories');
    const [address, value] = b.pop(pops);
    if (address?.value !== undefined) this.statics.push(address.value + offset);
    // A large offset is itself an address, and the operand then a small index.
    const isInOffset = offset >= this.#guardBytes;
    const change = [...this.#narrowed, ...(isInOffset ? [] : this.#lowered)];
    const held = value && change.length > 0 ? b.local('stored', value.type) : undefined;
    b.code(...(held === undefined ? change : [...set(held), ...change, ...get(held)]));
    b.code(...opcode, alignment, ...leb((isInOffset ? offset - this.#guardBytes : offset) >>> 0));
    b.push(push);
  }

  /** `memory.size` or `memory.grow`. */
  resize(code: number): void {
    const b = this.#b;
    const grows = code === op.memoryGrow;
    if (grows) b.pop();
    b.code(
      ...(grows ? this.#narrowed : []),
      code,
      this.#reader.byte(),
      ...(this.#is64 ? [op.extendS] : []),
    );
    b.push(this.#is64 ? I64 : I32);
  }

  bulk(code: number): void {
    if (code !== COPY && code !== FILL)
      throw new Unsupported('it fills its memory or its table as it runs');
    const b = this.#b;
    const memories = this.#reader.run(code === COPY ? 2 : 1);
    const [to, from, size] = ['to', 'from', 'size'].map((use) => b.local(use, I32)) as [
      number,
      number,
      number,
    ];
    const fuel = b.local('fuel', I32);
    this.hasBulk = true;
    b.pop(3);
    b.code(...this.#narrowed, ...set(size), ...(code === COPY ? this.#narrowed : []), ...set(from));
    b.code(...this.#narrowed, ...set(to));
    // C may copy no bytes to NULL.
    b.code(
      ...get(size),
      op.if,
      VOID,
      ...get(to),
      ...this.#lowered,
      ...get(from),
      ...(code === COPY ? this.#lowered : []),
    );
    b.code(...get(size), op.misc, code, ...memories, op.end);
    b.code(...get(fuel), ...get(size), ...i32(BULK_SHIFT), op.i32ShrU, op.i32Sub, ...set(fuel));
  }
}
