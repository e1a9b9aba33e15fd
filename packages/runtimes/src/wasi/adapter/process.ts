// A running module. One that the server rewrote runs in steps, and can be saved between them.
// When it is suspended, each of its functions hands its frame over. They are resumed one at a time,
// the innermost first, so the engine's own stack never holds more than a part of a deep recursion.
import pRetry from 'p-retry';
import { Memory } from './memory.ts';

export type Imports = Record<string, (...args: (number | bigint)[]) => number>;

export type End =
  | { status: number }
  | { thrown: unknown }
  | { fault: 'stack overflow' | 'endless recursion' | 'uncaught exception' };

export class Exit {
  readonly status: number;

  constructor(status: number) {
    this.status = status;
  }
}

/** Its function, its count of slots, its site, a 0, and then two words for each slot. */
type Frame = number[];

interface Thread {
  /** The outermost first. A thread with none has yet to start. */
  frames: Frame[];
  stack: number | bigint;
  limit: number;
}

export interface Registers {
  globals: (number | bigint)[];
  /** The fuel used so far. */
  burnt: number;
  current: number;
  threads: [id: number, stack: number | bigint, limit: number][];
  /** Each thread's frames, one after another. */
  frames: Uint8Array[];
}

type Variable = { value: number };

/** About as many instructions: some tens of milliseconds. */
const FUEL_PER_STEP = 2 ** 28;
const FUEL_PER_SYSTEM_CALL = 2_000;
const FUEL_PER_FRAME = 500;
const FRAME_HEAD_WORDS = 4;
/** Linux's 8 MiB of stack hold half a million of the smallest frames. */
const MOST_FRAMES = 1_000_000;
const MOST_FRAME_WORDS = 16_000_000;
/** As in ../rewrite/plan.ts. */
const [RUNNING, THROWING, SUSPENDING, OVERFLOWED] = [0, 1, 2, 3];
const MAIN = 0;

export class Process {
  memory!: Memory;
  #exports!: Record<string, unknown>;
  #globals: WebAssembly.Global[] = [];
  // A module that was not rewritten has none of these, and is charged for its system calls alone.
  #fuel: Variable = { value: FUEL_PER_STEP };
  #state: Variable = { value: RUNNING };
  #limit: Variable = { value: 0 };
  #stack: { value: number | bigint } = { value: 0 };
  /** Before the last refill. */
  #burnt = 0;
  #threads = new Map<number, Thread>([[MAIN, { frames: [], stack: 0, limit: 0 }]]);
  #current = MAIN;
  #next?: { id: number; endsCurrent: boolean };
  #handedOver: Frame[] = [];
  #taking: Frame = [];
  #taken = 0;
  #heldWords = 0;

  static async start(module: WebAssembly.Module, system: Imports): Promise<Process> {
    const process = new Process();
    const charged = Object.entries(system).map(([name, call]) => [
      name,
      (...args: (number | bigint)[]) => {
        process.#fuel.value -= FUEL_PER_SYSTEM_CALL;
        return call(...args);
      },
    ]);
    const imports = {
      wasi_snapshot_preview1: Object.fromEntries(charged),
      tabgrid: {
        put: (low: number, high: number) => process.#put(low, high),
        take: () => process.#taking[process.#taken++],
        switch_thread: (...given: [number, number, number, number]) =>
          process.#switchThread(...given),
      },
    };
    // A browser has addresses for only so many memories, and frees them only as it collects garbage.
    const { exports } = await pRetry(() => WebAssembly.instantiate(module, imports), {
      minTimeout: 10,
      shouldRetry: ({ error }) => /out of memory|allocat/i.test(error.message),
    });
    const own = (name: string): Variable | undefined =>
      exports[`tabgrid:${name}`] as Variable | undefined;
    process.#exports = exports;
    process.#globals = Object.keys(exports).flatMap((name) =>
      name.startsWith('tabgrid:global:') ? (exports[name] as WebAssembly.Global) : [],
    );
    process.#fuel = own('fuel') ?? process.#fuel;
    process.#state = own('state') ?? process.#state;
    process.#limit = own('limit') ?? process.#limit;
    process.#stack = own('stack') ?? process.#stack;
    process.#fuel.value = FUEL_PER_STEP;
    process.memory = new Memory(process.rawMemory, own('guard')?.value ?? 0);
    return process;
  }

  get rawMemory(): WebAssembly.Memory {
    return this.#exports.memory as WebAssembly.Memory;
  }

  get burnt(): number {
    return this.#burnt + FUEL_PER_STEP - this.#fuel.value;
  }

  get registers(): Registers {
    const threads = [...this.#threads];
    this.#thread.limit = this.#limit.value;
    return {
      globals: this.#globals.map(({ value }) => value),
      burnt: this.burnt,
      current: this.#current,
      threads: threads.map(([id, { stack, limit }]) => [id, stack, limit]),
      frames: threads.map(
        ([, { frames }]) => new Uint8Array(Int32Array.from(frames.flat()).buffer),
      ),
    };
  }

  set registers({ globals, burnt, current, threads, frames }: Registers) {
    this.#burnt = burnt;
    for (const [at, global] of this.#globals.entries()) global.value = globals[at];
    this.#threads = new Map(
      threads.map(([id, stack, limit], at) => [
        id,
        { stack, limit, frames: this.#framesIn(frames[at]) },
      ]),
    );
    this.#current = current;
    this.#limit.value = this.#thread.limit;
  }

  /** Runs until the program ends, or until its fuel does. */
  step(): End | undefined {
    this.#burnt = this.burnt;
    this.#fuel.value = FUEL_PER_STEP;
    try {
      for (;;) {
        this.#runInnermost();
        const state = this.#state.value;
        if (state !== SUSPENDING) {
          if (this.#thread.frames.length > 0) continue;
          return state === THROWING ? { fault: 'uncaught exception' } : { status: 0 };
        }
        if (!this.#keepFrames()) return { fault: 'endless recursion' };
        if (this.#fuel.value < 0) return undefined;
      }
    } catch (thrown) {
      if (this.#state.value === OVERFLOWED) return { fault: 'stack overflow' };
      return thrown instanceof Exit ? { status: thrown.status } : { thrown };
    }
  }

  get #thread(): Thread {
    return this.#threads.get(this.#current) as Thread;
  }

  #runInnermost(): void {
    const frame = this.#thread.frames.pop();
    const start = this.#current === MAIN ? '_start' : 'tabgrid:thread';
    if (frame) {
      this.#heldWords -= frame.length;
      [this.#taking, this.#taken] = [frame, 2];
    }
    (this.#exports[frame ? `tabgrid:resume:${frame[0]}` : start] as () => void)();
  }

  #put(low: number, high: number): void {
    const frame = this.#handedOver.at(-1);
    if (frame && frame.length < FRAME_HEAD_WORDS + 2 * (frame[1] ?? 0)) frame.push(low, high);
    else this.#handedOver.push([low, high]);
  }

  /** Returns false if there are too many. */
  #keepFrames(): boolean {
    const { frames } = this.#thread;
    this.#state.value = RUNNING;
    this.#fuel.value -= FUEL_PER_FRAME * this.#handedOver.length;
    for (const frame of this.#handedOver.reverse()) {
      frames.push(frame);
      this.#heldWords += frame.length;
    }
    this.#handedOver = [];
    if (this.#next) {
      Object.assign(this.#thread, { stack: this.#stack.value, limit: this.#limit.value });
      if (this.#next.endsCurrent) {
        for (const { length } of frames) this.#heldWords -= length;
        this.#threads.delete(this.#current);
      }
      [this.#current, this.#next] = [this.#next.id, undefined];
      this.#stack.value = this.#thread.stack;
      this.#limit.value = this.#thread.limit;
    }
    return frames.length <= MOST_FRAMES && this.#heldWords <= MOST_FRAME_WORDS;
  }

  /** A thread that is new starts with this stack. Threads take turns only when the program says so. */
  #switchThread(id: number, top: number, limit: number, endsCurrent: number): void {
    const stack = typeof this.#stack.value === 'bigint' ? BigInt(top >>> 0) : top;
    if (!this.#threads.has(id)) this.#threads.set(id, { frames: [], stack, limit });
    this.#next = { id, endsCurrent: endsCurrent !== 0 };
    this.#state.value = SUSPENDING;
  }

  #framesIn(bytes: Uint8Array = new Uint8Array()): Frame[] {
    const words = new Int32Array(bytes.slice().buffer);
    const frames: Frame[] = [];
    for (let at = 0; at < words.length; ) {
      const end = at + FRAME_HEAD_WORDS + 2 * ((words[at + 1] ?? 0) >>> 0);
      frames.push([...words.subarray(at, end)]);
      at = end;
    }
    this.#heldWords += words.length;
    return frames;
  }
}
