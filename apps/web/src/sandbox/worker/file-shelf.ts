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
  async read(name: string): Promise<Uint8Array> {
    const bytes = await (await this.#ask(name)).arrayBuffer().catch(async () => {
      // The browser has emptied the storage that the file lay in.
      this.#files.delete(name);
      return (await this.#ask(name)).arrayBuffer();
    });
    return new Uint8Array(bytes);
  }

  supply(name: string, file: Blob): void {
    this.#awaited.get(name)?.(file);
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
