import type { Readable } from 'node:stream';
import { type FileRef, NOTES_HEADER, notesIn, Refusal, type ResultFormat } from '@tabgrid/core';
import type { Api, Input } from '../api/index.ts';
import { streamOf } from './http.ts';
import { locate, type ServerFlags, type Target } from './target.ts';
import { apiAt } from './transport.ts';

export type ExportQuery = Omit<Input<'downloadResults'>, 'id'> & { format: ResultFormat };

export interface Upload {
  readonly name: string;
  sizeBytes: number;
  open(): Readable;
}

/** The API of the server that flags or the environment name, and its transfers as Node's streams. */
export class Client {
  readonly api: Api;
  readonly target: () => Target;
  /** The token came from `--token`, so another command would not find it by itself. */
  readonly tokenWasTyped: boolean;

  constructor(flags: ServerFlags) {
    this.target = locate(flags);
    this.api = apiAt(this.target);
    this.tokenWasTyped = Boolean(flags.token);
  }

  async upload({ name, sizeBytes, open }: Upload): Promise<FileRef> {
    const headers = { 'content-length': String(sizeBytes) };
    try {
      const { hash } = await this.api.uploadFile({ body: streamOf(open()) }, { headers });
      return { name, hash };
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'too-large')) throw error;
      throw new Refusal(`${name}: ${error.message}`, error.code);
    }
  }

  async *download(id: number, hash: string): AsyncGenerator<Uint8Array> {
    yield* (await this.api.downloadBagFile({ id, hash })).body ?? [];
  }

  /** An export, in pieces of any length. `onNotes` hears first what the user should be told of it. */
  async *results(
    id: number,
    query: ExportQuery,
    onNotes?: (notes: string[]) => void,
  ): AsyncGenerator<Uint8Array> {
    const { body, headers } = await this.api.downloadResults({ ...query, id });
    onNotes?.(notesIn(headers.get(NOTES_HEADER)));
    yield* body ?? [];
  }
}

export function apiOf(flags: ServerFlags): Api {
  return apiAt(locate(flags));
}
