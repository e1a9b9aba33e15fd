import type { Readable } from 'node:stream';
import {
  type BagAction,
  type BagChanges,
  BagStatus,
  type CloneBag,
  DeletedBag,
  type FileRef,
  MissingFiles,
  type MoreRows,
  type NewBagRequest,
  type NewProject,
  type ProjectChanges,
  ProjectStatus,
  Refusal,
  type ResultFormat,
  StoredFile,
  TaskRow,
} from '@tabgrid/core';
import { create } from './create.ts';
import { ask, send, unreachable } from './http.ts';
import { locate, type ServerFlags, type Target } from './target.ts';

export interface Upload {
  readonly name: string;
  sizeBytes: number;
  open(): Readable;
}

const QUICK = { patienceMs: 60_000 };

/** The scientist's side of the HTTP API. */
export class Client {
  readonly target: () => Target;
  /** The token came from `--token`, so another command would not find it by itself. */
  readonly tokenWasTyped: boolean;

  constructor(flags: ServerFlags) {
    this.target = locate(flags);
    this.tokenWasTyped = Boolean(flags.token);
  }

  async upload({ name, sizeBytes, open }: Upload): Promise<FileRef> {
    const call = { method: 'POST', upload: { body: open(), sizeBytes } } as const;
    const { hash } = await ask(this.target(), '/files', StoredFile, call).catch((error) => {
      throw error instanceof Refusal && error.code === 'too-large'
        ? new Refusal(`${name}: ${error.message}`, error.code)
        : error;
    });
    return { name, hash };
  }

  async uploadBatch(contents: Buffer[]): Promise<StoredFile[]> {
    const json = { files: contents.map((bytes) => bytes.toString('base64')) };
    return ask(this.target(), '/files/batch', StoredFile.array(), { method: 'POST', json });
  }

  async missingFiles(hashes: string[]): Promise<string[]> {
    const call = { method: 'POST', json: { hashes } } as const;
    return (await ask(this.target(), '/files/missing', MissingFiles, call)).missing;
  }

  async *download(bagId: number, hash: string): AsyncGenerator<Uint8Array> {
    const target = this.target();
    const reply = await send(target, `/bags/${bagId}/files/${hash}`, QUICK);
    try {
      for await (const bytes of reply) yield bytes;
    } catch (error) {
      throw unreachable(target.url, error);
    }
  }

  async createBag(bag: NewBagRequest): Promise<BagStatus> {
    return create(this.target, '/bags', BagStatus, { json: bag });
  }

  async bags(): Promise<BagStatus[]> {
    return ask(this.target(), '/bags', BagStatus.array(), QUICK);
  }

  async status(bagId: number): Promise<BagStatus> {
    return ask(this.target(), `/bags/${bagId}`, BagStatus, QUICK);
  }

  async act(bagId: number, action: BagAction): Promise<BagStatus> {
    return ask(this.target(), `/bags/${bagId}/${action}`, BagStatus, { method: 'POST' });
  }

  async changeBag(bagId: number, json: BagChanges): Promise<BagStatus> {
    return ask(this.target(), `/bags/${bagId}`, BagStatus, { method: 'PATCH', json });
  }

  async cloneBag(bagId: number, json: CloneBag): Promise<BagStatus> {
    return create(this.target, `/bags/${bagId}/clone`, BagStatus, { json });
  }

  async extendBag(bagId: number, json: MoreRows): Promise<BagStatus> {
    return create(this.target, `/bags/${bagId}/extend`, BagStatus, { json });
  }

  async deleteBag(bagId: number): Promise<void> {
    await ask(this.target(), `/bags/${bagId}`, DeletedBag, { method: 'DELETE' });
  }

  async projects(): Promise<ProjectStatus[]> {
    return ask(this.target(), '/projects', ProjectStatus.array(), QUICK);
  }

  async addProject(json: NewProject): Promise<ProjectStatus> {
    return create(this.target, '/projects', ProjectStatus, { json });
  }

  async changeProject(slug: string, json: ProjectChanges): Promise<ProjectStatus> {
    const path = `/projects/${encodeURIComponent(slug)}`;
    return ask(this.target(), path, ProjectStatus, { method: 'PATCH', json });
  }

  async failedTasks(bagId: number, limit: number): Promise<TaskRow[]> {
    const path = `/bags/${bagId}/tasks?state=failed&limit=${limit}`;
    return ask(this.target(), path, TaskRow.array(), QUICK);
  }

  /** The indexes of the rows whose result changed after a recall, in order. */
  async *changedRows(bagId: number): AsyncGenerator<number> {
    for (let from = 0; ; ) {
      const path = `/bags/${bagId}/tasks?changed=true&from=${from}`;
      const rows = await ask(this.target(), path, TaskRow.array(), QUICK);
      if (rows.length === 0) return;
      for (const { index } of rows) {
        yield index;
        from = index + 1;
      }
    }
  }

  /** The results as text, in pieces of any length. */
  async *results(
    bagId: number,
    query: { format: ResultFormat; from?: number; settled?: boolean; provenance?: boolean },
  ): AsyncGenerator<string> {
    const target = this.target();
    const search = new URLSearchParams(
      Object.entries(query)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]): [string, string] => [name, String(value)]),
    );
    const reply = await send(target, `/bags/${bagId}/results?${search}`, {});
    try {
      yield* reply.setEncoding('utf8');
    } catch (error) {
      throw unreachable(target.url, error);
    }
  }
}
