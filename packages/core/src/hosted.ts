// What a runtime's module and the worker that hosts it ask of each other.
import type { AppTask, SetupTask } from './app.ts';
import type { RuntimeId } from './hosts/runtimes.ts';
import type { Json } from './json.ts';

/** The clocks and random bytes of whatever the worker is running: its set-up, or a task. */
export interface Sources {
  /** The second of the wall clock's first reading, since 1970. */
  readonly startSeconds: number;
  /** The first reading of the monotonic clock. Like a random number, it is the task's own. */
  readonly uptimeMs: number;
  /** The first number of `random`, to seed a language's own generators with. */
  readonly firstDraw: number;
  wallMs(): number;
  monotonicMs(): number;
  fillRandom(bytes: Uint8Array): void;
  /** Switches to the set-up's clocks and random bytes, from their start, until `leave` is called. */
  enterSetup(): { random(): number; leave(): void };
  /**
   * The app begins a statement that is in no loop. If that statement ended before the checkpoint
   * that the task resumed from, it draws what it drew then. Any other goes on from the checkpoint.
   */
  mark(place: number | string): void;
}

/** A task's values as JSON text. */
export interface TaskTexts {
  input: string;
  /** The parents' outputs by id. */
  parents: string;
  /** A list of the parents' inputs. Absent where they were too large to send. */
  parentInputs?: string;
}

export const NO_PARENT_INPUTS =
  "The parents' inputs are not available: with their outputs they are over the limit parentsBytes.";

/** It has `default` or `runOnText`. */
export interface HostedModule {
  default?(input: Json, task: HostedTask): unknown;
  /** For a language with numbers of its own. Its values never become JavaScript's. */
  runOnText?(texts: TaskTexts, task: HostedTask): Promise<string>;
  /**
   * Starts the language's engine and checks it on a known task, with none of the app's code. If it
   * throws, the host is at fault. Only a runtime that is too large to prove beforehand has one.
   */
  proveRuntime?(bag: SetupTask, sources: Sources): Promise<void>;
  /** Called once, before any task. It draws from the bag's seed, and not from a task's. */
  prepareWorker?(bag: SetupTask, sources: Sources): Promise<void>;
  /** Undoes what a task changed. False if it cannot, and then the worker runs no other task. */
  tidyWorker?(): boolean;
}

/** A task whose output is known, on which a host proves a runtime before it takes any work. */
export interface KnownTask {
  runtime: RuntimeId;
  /** The module, and the bytes of each asset that it reads. */
  code: string;
  assets: Record<string, number[]>;
  /** JSON text. */
  output: string;
}

/** The part of `task` that the worker provides. A runtime adds the rest. */
export type HostedTask<State = unknown> = Omit<AppTask<State>, 'shared'>;
