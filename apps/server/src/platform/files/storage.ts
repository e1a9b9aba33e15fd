import type { Readable } from 'node:stream';
import type { StoredFile } from '@tabgrid/core';
import { DiskStorage } from './disk-storage.ts';
import { S3Storage } from './s3-storage.ts';

/** A whole file on the local disk that is not yet stored. */
export interface Draft extends StoredFile {
  readonly path: string;
}

/** Where the bytes of files lie, each under its SHA-256. */
export interface Storage {
  /** As a message would name it. */
  readonly place: string;
  /** Each file appears whole and durable, or not at all. The drafts may be gone afterwards. */
  keep(drafts: readonly Draft[]): Promise<void>;
  read(hash: string): Promise<Readable>;
  /** Undefined if the file is not there. It throws if the storage cannot say. */
  sizeOf(hash: string): Promise<number | undefined>;
  /** Does nothing if it is not there. */
  remove(hash: string): Promise<void>;
  /** Refuses, with the reason, a place that files cannot be kept in. */
  check(): Promise<void>;
}

/** `url` is that of `--files`. */
export function openStorage(dataDir: string, url?: string): Storage {
  return url ? new S3Storage(url, process.env) : new DiskStorage(dataDir);
}
