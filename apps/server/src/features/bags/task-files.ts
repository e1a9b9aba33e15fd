import { win32 } from 'node:path';
import { Refusal, type SizedFile } from '@tabgrid/core';
import { fileNameIn, placeOfCell, quote } from '@tabgrid/ingest';

/** Matches the cells of a bag's file columns with the files that were uploaded for them. */
export class TaskFiles {
  readonly #columns: readonly string[];
  readonly #uploaded = new Map<string, SizedFile>();
  readonly #shared: Map<string, string>;
  /** For each file that stands in by its last name alone, the cell that it stands for. */
  readonly #standsFor = new Map<SizedFile, string>();

  constructor(columns: readonly string[], uploaded: SizedFile[], shared: SizedFile[]) {
    this.#columns = columns;
    this.#shared = new Map(shared.map(({ name, hash }) => [name, hash]));
    for (const file of [...shared, ...uploaded]) {
      if ((this.#uploaded.get(file.name) ?? file).hash !== file.hash) {
        throw new Refusal(`Two data files are named ${file.name}. Rename one.`);
      }
      this.#uploaded.set(file.name, file);
    }
    if (columns.length === 0 && uploaded.length > 0) {
      throw new Refusal('Files were given for the tasks, but no column to name them.');
    }
  }

  /** A row's own files, without those that every task has. */
  of(input: unknown, index: number): SizedFile[] | null {
    if (this.#columns.length === 0) return null;
    const files = new Map<string, SizedFile>();
    for (const column of this.#columns) {
      const name = fileNameIn(input, column, index);
      if (!this.#shared.has(name)) files.set(name, { ...this.#find(name, column, index), name });
    }
    return [...files.values()];
  }

  /** A browser's file picker gives no folders, so `a/b.png` may be met by `b.png`. */
  #find(name: string, column: string, index: number): SizedFile {
    const file = this.#uploaded.get(name) ?? this.#uploaded.get(win32.basename(name));
    const refuse = (fault: string): never => {
      throw new Refusal(`${placeOfCell(index, column)}: ${fault}`);
    };
    if (!file) return refuse(`${quote(name)} is not among the files given for the tasks. Add it.`);
    const rival = this.#standsFor.get(file) ?? name;
    if (rival !== name) {
      refuse(`${quote(file.name)} could be ${quote(name)} or ${quote(rival)}. Rename one.`);
    }
    this.#standsFor.set(file, name);
    return file;
  }
}
