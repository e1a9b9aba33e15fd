// A running module. One that the server instrumented runs in steps, and can be saved between them.
import { type WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import pRetry from 'p-retry';

export type End = { status: number } | { thrown: unknown };

export interface Registers {
  globals: (number | bigint)[];
  /** The call stack, as Asyncify unwound it. */
  stack: Uint8Array;
  /** The fuel used so far. */
  burnt: number;
}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  'tabgrid:fuel'?: WebAssembly.Global;
  /** Absent from a module that only counts its fuel. */
  asyncify_start_unwind?(header: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(header: number): void;
  asyncify_stop_rewind(): void;
}

/** About as many instructions: some tens of milliseconds. */
const FUEL_PER_STEP = 2 ** 28;
const FUEL_PER_SYSTEM_CALL = 2_000;
/** Asyncify's header, at address 0, says where its stack now ends and where it must end. */
const HEADER_BYTES = 8;

/**
 * Asyncify keeps the stack in the program's memory, where no place is sure to be free. None of the
 * program runs while it unwinds or rewinds, so the start of its memory is borrowed, and put back.
 */
let borrowed = new Uint8Array();

export class Process {
  #exports!: Exports;
  #globals: WebAssembly.Global[] = [];
  #stack: Uint8Array | undefined;
  /** Before the last refill. */
  #burnt = 0;
  /** A module that counts no fuel is charged for its system calls alone. */
  #fuel = { value: FUEL_PER_STEP };
  #phase: 'running' | 'unwinding' | 'rewinding' = 'running';

  static async start(
    module: WebAssembly.Module,
    system: WASI,
    unwindBytes: number,
  ): Promise<Process> {
    if (borrowed.length !== unwindBytes) borrowed = new Uint8Array(unwindBytes);
    const process = new Process();
    const calls = Object.entries(system.wasiImport).map(([name, call]) => [
      name,
      (...args: unknown[]) => process.#call(call, args),
    ]);
    const imports = {
      wasi_snapshot_preview1: Object.fromEntries(calls),
      tabgrid: { poll: () => process.#poll() },
    };
    // A browser has addresses for only so many memories, and frees them only as it collects garbage.
    const { exports } = await pRetry(() => WebAssembly.instantiate(module, imports), {
      minTimeout: 10,
      shouldRetry: ({ error }) => /out of memory|allocat/i.test(error.message),
    });
    process.#exports = exports as unknown as Exports;
    process.#globals = Object.entries(exports)
      .filter(([name]) => name.startsWith('tabgrid:global:'))
      .map(([, global]) => global as WebAssembly.Global);
    process.#fuel = process.#exports['tabgrid:fuel'] ?? process.#fuel;
    process.#fuel.value = FUEL_PER_STEP;
    system.inst = { exports: process.#exports };
    return process;
  }

  get memory(): WebAssembly.Memory {
    return this.#exports.memory;
  }

  get burnt(): number {
    return this.#burnt + FUEL_PER_STEP - this.#fuel.value;
  }

  get registers(): Registers {
    const globals = this.#globals.map(({ value }) => value);
    return { globals, stack: this.#stack as Uint8Array, burnt: this.burnt };
  }

  set registers({ globals, stack, burnt }: Registers) {
    this.#burnt = burnt;
    for (const [at, global] of this.#globals.entries()) global.value = globals[at];
    this.#stack = stack;
  }

  /** Runs until the program ends, or until its fuel does. */
  step(): End | undefined {
    this.#refill();
    try {
      if (this.#stack) this.#startRewind(this.#stack);
      this.#exports._start();
      if (this.#phase !== 'unwinding') return { status: 0 };
      this.#stopUnwind();
      return undefined;
    } catch (thrown) {
      if (this.#phase === 'unwinding') {
        throw new Error('The calls are nested too deeply to save. Submit with --no-checkpoints.');
      }
      return thrown instanceof WASIProcExit ? { status: thrown.code } : { thrown };
    }
  }

  #call(call: (...args: unknown[]) => unknown, args: unknown[]): unknown {
    this.#fuel.value -= FUEL_PER_SYSTEM_CALL;
    // An address past 2 GiB arrives negative.
    return call(...args.map((arg) => (typeof arg === 'number' ? arg >>> 0 : arg)));
  }

  #refill(): void {
    this.#burnt = this.burnt;
    this.#fuel.value = FUEL_PER_STEP;
  }

  #poll(): void {
    if (!this.#exports.asyncify_start_unwind) this.#refill();
    else if (this.#phase === 'rewinding') {
      this.#exports.asyncify_stop_rewind();
      this.#giveBack(this.#stack?.length ?? 0);
    } else {
      this.#borrow(borrowed.length - HEADER_BYTES, 0);
      this.#phase = 'unwinding';
      this.#exports.asyncify_start_unwind(0);
    }
  }

  #stopUnwind(): void {
    this.#exports.asyncify_stop_unwind();
    const end = new DataView(this.memory.buffer).getUint32(0, true);
    this.#stack = new Uint8Array(this.memory.buffer).slice(HEADER_BYTES, end);
    this.#giveBack(this.#stack.length);
  }

  #startRewind(stack: Uint8Array): void {
    this.#borrow(stack.length, stack.length);
    new Uint8Array(this.memory.buffer).set(stack, HEADER_BYTES);
    this.#phase = 'rewinding';
    this.#exports.asyncify_start_rewind(0);
  }

  #borrow(roomBytes: number, filledBytes: number): void {
    borrowed.set(new Uint8Array(this.memory.buffer, 0, HEADER_BYTES + roomBytes));
    const header = new DataView(this.memory.buffer);
    header.setUint32(0, HEADER_BYTES + filledBytes, true);
    header.setUint32(4, HEADER_BYTES + roomBytes, true);
  }

  #giveBack(stackBytes: number): void {
    new Uint8Array(this.memory.buffer).set(borrowed.subarray(0, HEADER_BYTES + stackBytes));
    this.#phase = 'running';
  }
}
