import type { Notify } from '../messages.ts';

/** The data files that this worker has asked the page for. Each is asked for once. */
export class FileShelf {
  readonly #files = new Map<string, Promise<Blob>>();
  readonly #awaited = new Map<string, (file: Blob) => void>();
  readonly #notify: Notify;

  constructor(notify: Notify) {
    this.#notify = notify;
  }

  /** A fresh copy every time, so that no task sees what another wrote into it. */
  async read(
    name: string,
    { start, end }: { start?: number; end?: number } = {},
  ): Promise<Uint8Array> {
    if (![start, end].every((at) => at === undefined || (Number.isSafeInteger(at) && at >= 0))) {
      throw new TypeError("task.file's start and end must be whole numbers of bytes, from 0.");
    }
    const part = (file: Blob): Promise<ArrayBuffer> => file.slice(start, end).arrayBuffer();
    const bytes = await part(await this.#ask(name)).catch(async () => {
      // The browser has emptied the storage that the file lay in.
      this.#files.delete(name);
      return part(await this.#ask(name));
    });
    return new Uint8Array(bytes);
  }

  /** Lets go of earlier tasks' own files, which would otherwise outlive their place in the cache. */
  keepOnly(files: readonly { name: string }[]): void {
    const names = new Set(files.map(({ name }) => name));
    for (const name of this.#files.keys()) {
      if (names.has(name) && !this.#awaited.has(name)) continue;
      // What was still on its way when its task ended will never be supplied.
      this.#files.delete(name);
      this.#awaited.delete(name);
    }
  }

  supply(name: string, file: Blob): void {
    this.#awaited.get(name)?.(file);
    this.#awaited.delete(name);
  }

  #ask(name: string): Promise<Blob> {
    let file = this.#files.get(name);
    if (!file) {
      file = new Promise((resolve) => this.#awaited.set(name, resolve));
      this.#files.set(name, file);
      this.#notify({ type: 'file', name });
    }
    return file;
  }
}
