import type { Json } from './json.ts';

/** A list of numbers, drawn as a line; a grid of numbers, row by row; or RGBA pixels, 0 to 255. */
export type Preview =
  | ArrayLike<number>
  | { width: number; height: number; values: ArrayLike<number> }
  | { width: number; height: number; pixels: ArrayLike<number> };

/** An app's second argument. `State` is what the app saves in its checkpoints. */
export interface AppTask<State = unknown, Shared = unknown> {
  /** The input's row, from 0. */
  readonly index: number;
  /** The last saved state, or `undefined` when the task starts from the beginning. */
  readonly restored: State | undefined;
  /** The parents' outputs by id, in row order. Empty for a task with no parents. */
  readonly parents: Readonly<Record<string, Json>>;
  /** Each parent's input beside its output, in row order. */
  readonly parentRows: readonly { id: string; input: Json; output: Json }[];
  /** What the app's `setup` returned. It is read-only. */
  readonly shared: Shared;
  /** Saves `state` if a save is due, and otherwise costs almost nothing. `progress` is 0 to 1. */
  checkpoint(state: State, progress?: number): Promise<void>;
  /**
   * Shows the volunteer a live picture, twice a second at most; other calls cost almost nothing.
   * A function is called only then, so it must not change the task's state.
   */
  preview(picture: Preview | (() => Preview)): void;
  /** A number in [0, 1). A task draws the same sequence on every host, resumed or not. */
  random(): number;
  /** The names of the data files that this task can read. */
  readonly files: readonly string[];
  /** A copy of a data file's bytes: all of them, or those from `start` up to `end`. */
  file(name: string, range?: { start?: number; end?: number }): Promise<Uint8Array>;
  /**
   * Returns a file beside the output. `name` is a relative path, and saving it again replaces it.
   * Files saved before a checkpoint are kept in it.
   */
  saveFile(name: string, bytes: Uint8Array | string): Promise<void>;
}

/** The argument of an app's `setup`, which can read the files that every task reads. */
export type SetupTask = Pick<AppTask, 'files' | 'file' | 'random'>;

/** The default export of an app. It returns plain data. */
export type App<Input = Json, State = unknown> = (input: Input, task: AppTask<State>) => unknown;
