// The package's public types. They import no library, so that a script needs none to check them.
import type { AppTask } from '@tabgrid/core/app';
import type { components } from '../generated/settings.ts';

export type { AppTask };

export interface Connection {
  /** Defaults to `TABGRID_SERVER`, and then to your server on this machine. */
  server?: string;
  /** Defaults to `TABGRID_TOKEN`, and then to that of your server on this machine. */
  token?: string;
}

/**
 * The path of a .js, .ts, .py, .R or .wasm app, or a function. A function is sent as its source text,
 * so it can use nothing from around it.
 */
export type App<Input, Output> =
  // biome-ignore lint/suspicious/noExplicitAny: an app may declare any type for its own state.
  string | ((input: Input, task: AppTask<any>) => Output | Promise<Output>);

/** The rows themselves, the path of a table, or the axes of a grid such as `n=1..100`. */
export type Inputs<Input> =
  Iterable<Input> | AsyncIterable<Input> | { file: string } | { grid: string[] };

type BagSettings = components['schemas']['BagSettings'];

/** How the inputs are read, where that could be done in more than one way. */
export interface Reading {
  /** Columns' types by name, in place of what their cells suggest. */
  columns?: Record<string, 'text' | 'integer' | 'number' | 'boolean' | 'json'>;
  /** False makes the columns `id` and `after` plain data. */
  workflow?: boolean;
  /** False makes a column named `cost` plain data. */
  cost?: boolean;
  /** The workbook's sheet. */
  sheet?: string;
  /** Whether the table's first row names its columns. */
  header?: boolean;
  encoding?: string;
  /** One character, `tab` or `space`. */
  delimiter?: string;
}

/** As the flags of `tabgrid submit`. */
export interface Settings extends BagSettings, Reading {
  /** Paths of the files, or folders, for `task.file(name)`. */
  files?: string[];
  /** The app of one last task, which has all the outputs in `task.parents`. */
  reduce?: App<{ id: 'reduce' }, unknown>;
}

export type RowSettings = Pick<Settings, 'fileColumns'> & Reading;

export interface Status {
  id: number;
  name: string;
  seed: number;
  state: 'running' | 'paused' | 'done' | 'cancelled';
  tasks: { total: number; waiting: number; running: number; done: number; failed: number };
  /** With `until`: the row that set the field. If other rows were left, the bag is `cancelled`. */
  hit?: number;
  /** From 0 to 1. */
  progress: number;
  etaSeconds: number | null;
  /** Why the bag is waiting, and what to do. */
  notices: { kind: string; message: string }[];
}

export interface Watching {
  /** Without it, each of the bag's notices is written to stderr once. */
  onProgress?: (status: Status) => void;
  /** Stops the waiting, with the signal's reason. */
  signal?: AbortSignal;
  /** Gives each row as soon as it is final, and not in input order. */
  unordered?: boolean;
  /** Adds to each row its app's hash, the settings, the seed and how it was verified. */
  provenance?: boolean;
  /** Saves each row's result files as FOLDER/INDEX/NAME, before the row is given. */
  resultFolder?: string;
}

export interface ResultFile {
  name: string;
  hash: string;
  sizeBytes: number;
  /** Where it was saved, under `resultFolder`. */
  path?: string;
}

/** As the flags of `tabgrid results`. */
export interface Export {
  /** The default is the path's ending. */
  format?: 'csv' | 'jsonl' | 'xlsx' | 'parquet';
  flatten?: boolean;
  reduced?: boolean;
  provenance?: boolean;
}

/** A task's accepted output, or the reason for its failure. */
export type Row<Input, Output> = {
  index: number;
  input: Input;
  files?: ResultFile[];
  provenance?: Record<string, unknown>;
} & (
  | { output: Output; error?: undefined }
  | { output?: undefined; error: { message: string; stack?: string } }
);

export interface Mending<Input, Output> {
  /** Runs every row that has no accepted result. */
  app?: App<Input, Output>;
  reduce?: App<{ id: 'reduce' }, unknown>;
}

export interface Summary {
  by: string[];
  of: string[];
  groups: {
    /** A cell for each of `by`. */
    key: (string | number | boolean | null)[];
    rows: number;
    /** For each of `of`: how many rows have a number, their mean, and its 95% interval. */
    statistics: { count: number; mean: number | null; low: number | null; high: number | null }[];
  }[];
  /** Sentences on the rows and values that are not in it. */
  notes: string[];
}

export interface Comparison {
  /** Every row that the archive has a result for has ended with the same bits. */
  isSame: boolean;
  same: number;
  different: number;
  missing: number;
  /** The first of the rows that differ. */
  indexes: number[];
  message: string;
}

export interface Bag<Input, Output> {
  readonly id: number;
  /** Sentences on how the inputs were read. Empty for a bag from `grid.bag(id)`. */
  readonly reading: string[];
  status(): Promise<Status>;
  /** Each row in input order, once it can no longer change. Throws if someone cancels the bag. */
  results(options?: Watching): AsyncGenerator<Row<Input, Output>, void>;
  /** The bytes of one of a row's `files`. */
  file(file: ResultFile): Promise<Uint8Array>;
  /** Writes the results so far to a file. Returns sentences on them, such as which rows they lack. */
  save(path: string, options?: Export): Promise<string[]>;
  /** Adds rows after the last. A bag from `grid.bag(id)` must be told its `fileColumns` again. */
  extend(inputs: Inputs<Input>, settings?: RowSettings): Promise<void>;
  /** Runs the failed rows again, or what is left of a cancelled bag. */
  retry(mending?: Mending<Input, Output>): Promise<void>;
  /** Groups the results so far by some inputs. By default it averages every output that is a number. */
  summary(columns?: { by?: string[]; of?: string[] }): Promise<Summary>;
  /** The app's files as they were given, the main one first. `file` fetches each. */
  source(): Promise<ResultFile[]>;
  /** A paragraph for a paper, on how the results were checked. */
  methods(): Promise<string>;
  /** Writes a bag that has ended as an RO-Crate. */
  archive(path: string): Promise<void>;
  /** For a bag from `grid.reproduce`: its results so far beside the archive's. */
  comparison(): Promise<Comparison>;
  /** Keeps the results so far. */
  cancel(): Promise<void>;
  delete(): Promise<void>;
}

export interface Grid {
  /** Submits a bag and yields its results. Leaving the loop early cancels the bag. */
  map<Input = unknown, Output = unknown>(
    app: App<Input, Output>,
    inputs: Inputs<Input>,
    options?: Settings & Watching,
  ): AsyncGenerator<Row<Input, Output>, void>;
  /** Submits a bag that goes on after the script has ended. */
  submit<Input = unknown, Output = unknown>(
    app: App<Input, Output>,
    inputs: Inputs<Input>,
    settings?: Settings,
  ): Promise<Bag<Input, Output>>;
  /** Submits a bag that runs an archive again. */
  reproduce<Input = unknown, Output = unknown>(
    path: string,
    settings?: Pick<Settings, 'name' | 'project'>,
  ): Promise<Bag<Input, Output>>;
  /** A bag that was submitted earlier. */
  bag<Input = unknown, Output = unknown>(id: number): Bag<Input, Output>;
}

/** Implemented in index.ts. The package's declarations are made from this file alone. */
export declare function connect(connection?: Connection): Grid;
