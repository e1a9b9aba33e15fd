// Hosts run only ES modules. A runtime turns a scientist's program into one, with whatever files that
// module needs. A bag keeps both by hash, so an upgrade of the server never changes a running bag.
import type { Limits, NewBag } from '@tabgrid/core';
import type { PackageSources } from './packages/sources.ts';

export interface SourceFile {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

export interface Program {
  readonly app: SourceFile;
  /** What the app imports, by relative names. */
  readonly modules: readonly SourceFile[];
  /** If the app was bundled or compiled: the scientist's own files, the main one first. */
  readonly source?: readonly SourceFile[];
}

export interface AppSource
  extends Omit<Program, 'source'>,
    Pick<NewBag, 'args' | 'env' | 'stdin' | 'stdout' | 'okExit' | 'checkpoints' | 'requires'> {
  /** The bag's data files. */
  readonly files: readonly SourceFile[];
  readonly limits: Limits;
  readonly packageSources: PackageSources;
}

export interface BuiltApp {
  /** One ES module with no imports, whose default export is `run(input, task)`. */
  readonly code: string;
  readonly sourceMap?: string;
  /** A module that exports `compare`. */
  readonly comparator?: string;
  /** The module reads each with `task.file(assetName(name))`. */
  readonly assets?: readonly SourceFile[];
  /** Sentences for the scientist on how the app will run. */
  readonly notes?: readonly string[];
  /** Whether an app of an interpreted language runs as a plain script. */
  readonly isScript?: boolean;
  /** Refuses a row that the app could not be started on. */
  checkInput?(input: unknown, index: number): void;
}

export interface Runtime {
  readonly name: string;
  readonly endings: readonly string[];
  /** What messages call a whole output, and how they write a key of it. */
  readonly outputName: string;
  spellKey(key: string): string;
  /** It can run as a command, with arguments and streams. */
  readonly isCommand?: boolean;
  /** For the CLI: collects the program from the scientist's own disk. By default it is one file. */
  gather?(path: string): Promise<Program | undefined>;
  build(source: AppSource): Promise<BuiltApp>;
}

/** As in JavaScript, and as `--ignore` takes it. */
export function dottedKey(key: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

export function fileOfText(name: string, text: string): SourceFile {
  return { name, read: async () => Buffer.from(text) };
}

/** Drops a byte-order mark, which editors on Windows add. */
export async function textOf(file: SourceFile): Promise<string> {
  return new TextDecoder().decode(await file.read());
}
