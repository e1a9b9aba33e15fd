import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { type FileRef, Refusal, type SizedFile, type StoredFile } from '@tabgrid/core';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Db } from '../../platform/database/database.ts';
import { DiskStorage } from '../../platform/files/disk-storage.ts';
import { type Chunks, Drafts, WRITES_AT_ONCE } from '../../platform/files/drafts.ts';
import type { Draft, Storage } from '../../platform/files/storage.ts';
import type { Backend } from '../backend.ts';
import { enterFiles, markLost, touchFiles } from './catalogue.ts';
import { absentOf, LostFile } from './lost.ts';

type Index = Pick<Backend, 'db' | 'now'> & Partial<Pick<Backend, 'log'>>;

/** Someone to whom only a part of the store is known. */
export interface Sender {
  known(hashes: readonly string[]): Promise<string[]>;
  sent(hashes: readonly string[]): Promise<void>;
}

/** A comparator is read at every comparison. */
const KEPT_TEXTS = 16;
const KEPT_TEXT_LENGTH = 512 * 1024;

/** Apps, tables, data files, result files and checkpoints, each named by its SHA-256. */
export class FileStore {
  readonly drafts: Drafts;
  readonly storage: Storage;
  readonly #dataDir: string;
  readonly #index: Index;
  #sender?: Sender;
  readonly #texts = new LRUCache<string, string>({ max: KEPT_TEXTS });

  constructor(dataDir: string, index: Index, storage: Storage = new DiskStorage(dataDir)) {
    this.drafts = new Drafts(dataDir);
    this.storage = storage;
    this.#dataDir = dataDir;
    this.#index = index;
  }

  /** The same store, in which `touch` and `require` find only what the sender knows. */
  seenBy(sender: Sender): FileStore {
    const view = new FileStore(this.#dataDir, this.#index, this.storage);
    view.#sender = sender;
    return view;
  }

  /** The file is stored whole and durable, or not at all. `check` may refuse it first. */
  async put(
    chunks: Chunks,
    limitBytes?: number,
    check?: (file: StoredFile) => void,
  ): Promise<StoredFile> {
    const draft = await this.drafts.write(chunks, limitBytes);
    try {
      check?.(draft);
      await this.#keep([draft]);
      return { hash: draft.hash, sizeBytes: draft.sizeBytes };
    } finally {
      await this.drafts.drop(draft);
    }
  }

  /** Small files, for the commits of one. */
  async putAll(contents: readonly Uint8Array[], limitBytes: number): Promise<StoredFile[]> {
    const limit = pLimit(WRITES_AT_ONCE);
    const writing = contents.map((bytes) => limit(() => this.drafts.write([bytes], limitBytes)));
    try {
      const drafts = await Promise.all(writing);
      await this.#keep(drafts);
      return drafts.map(({ hash, sizeBytes }) => ({ hash, sizeBytes }));
    } finally {
      await Promise.allSettled(writing.map(async (draft) => this.drafts.drop(await draft)));
    }
  }

  putText(text: string): Promise<StoredFile> {
    return this.put([Buffer.from(text)]);
  }

  /** Writes checkpoints' files. The transaction that takes them in must then call `confirmFiles`. */
  async writeTransient(drafts: readonly Draft[]): Promise<void> {
    await this.#write(drafts, true);
  }

  /** Throws `LostFile` if the storage does not have it. Inside a transaction, pass that. */
  async read(hash: string, db: Db = this.#index.db): Promise<Readable> {
    try {
      return await this.storage.read(hash);
    } catch (error) {
      if ((await this.storage.sizeOf(hash)) !== undefined) throw error;
      await this.#noteLost(db, [hash]);
      throw new LostFile(hash);
    }
  }

  async readBytes(hash: string, db?: Db): Promise<Buffer> {
    return buffer(await this.read(hash, db));
  }

  /** Drops a byte-order mark, which editors on Windows add. */
  async readText(hash: string, db?: Db): Promise<string> {
    const text = this.#texts.get(hash) ?? new TextDecoder().decode(await this.readBytes(hash, db));
    if (text.length <= KEPT_TEXT_LENGTH) this.#texts.set(hash, text);
    return text;
  }

  /** The sizes of those that are stored. They will not be collected for a day. */
  async touch(hashes: readonly string[]): Promise<Map<string, number>> {
    const known = (await this.#sender?.known(hashes)) ?? hashes;
    return touchFiles(this.#index.db, known, this.#index.now());
  }

  /** Touches the files, and returns those that need uploading. It asks the storage too. */
  async missing(hashes: readonly string[]): Promise<string[]> {
    const sizes = await this.touch(hashes);
    const listed = [...sizes].map(([hash, sizeBytes]) => ({ hash, sizeBytes }));
    const lost = await absentOf(this.storage, listed);
    await this.#noteLost(this.#index.db, lost);
    for (const hash of lost) sizes.delete(hash);
    return hashes.filter((hash) => !sizes.has(hash));
  }

  /** Touches the files, and refuses the first that is not stored. */
  async require(refs: readonly FileRef[]): Promise<SizedFile[]> {
    const sizes = await this.touch(refs.map(({ hash }) => hash));
    return refs.map(({ name, hash }) => {
      const sizeBytes = sizes.get(hash);
      if (sizeBytes !== undefined) return { name, hash, sizeBytes };
      throw new Refusal(`${name} has not been uploaded. Send it to POST /files first.`);
    });
  }

  async #noteLost(db: Db, hashes: readonly string[]): Promise<void> {
    const { place } = this.storage;
    for (const hash of await markLost(db, hashes)) {
      this.#index.log?.error({ hash, place }, 'a stored file is lost');
    }
  }

  /** Listed before they are written, so that the collector knows of all that a crash leaves. */
  async #write(drafts: readonly Draft[], transient: boolean): Promise<void> {
    const { db, now } = this.#index;
    await enterFiles(db, drafts, { stored: false, transient, now: now() });
    await this.storage.keep(drafts);
  }

  async #keep(drafts: readonly Draft[]): Promise<void> {
    const { db, now } = this.#index;
    await this.#write(drafts, false);
    await enterFiles(db, drafts, { stored: true, now: now() });
    await this.#sender?.sent(drafts.map(({ hash }) => hash));
  }
}
