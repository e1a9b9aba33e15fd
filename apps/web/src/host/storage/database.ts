import type { Report } from '@tabgrid/core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Assignment } from '../running/assignment.ts';
import type { Delivery } from '../running/result-files.ts';
import type { SavedRun } from '../running/saved-run.ts';
import type { CrashRecord } from '../running/suspects.ts';

export interface Settings {
  running: boolean;
  /** Absent until the volunteer chooses. */
  cores?: number;
  /** Of each core. */
  cpuPercent?: number;
  /** For all cores together. */
  memoryMib?: number;
  /** Whether tasks may use the graphics processor. */
  webgpu?: boolean;
  /** Whether peers' tasks may run when this server has none. */
  helpsPeers?: boolean;
  /** By `Date.now()`. */
  pausedUntil?: number;
  /** Whether to stop once the running tasks have ended. */
  finishing?: boolean;
  /** Whether to compute on battery, and on metered data. */
  onBattery?: boolean;
  onMetered?: boolean;
  only?: 'visible' | 'hidden';
  /** Local times as HH:MM. `to` may be on the next day. */
  hours?: { from: string; to: string };
  keepAwake?: boolean;
  hidePictures?: boolean;
}

export interface Identity {
  token: string;
  benchmark: number;
}

/** The stores that hold one record use this key. The others use an attempt's id or a hash. */
export const ONLY = 'only';

export interface Schema extends DBSchema {
  settings: { key: string; value: Settings };
  identity: { key: string; value: Identity };
  /** `session` is the number of the session that wrote the tally. */
  tally: { key: string; value: { finished: number; crashes?: CrashRecord; session?: number } };
  /** `order` keeps the server's order across a reload. */
  leases: { key: string; value: Assignment & { order: number } };
  checkpoints: { key: string; value: SavedRun };
  /** Results whose files are still being uploaded. Their attempts are still in `leases`. */
  deliveries: { key: string; value: Delivery };
  outbox: { key: string; value: Report };
  files: { key: string; value: Blob };
  /** Apart from `files`, so that noting a use does not write the file again. */
  fileUses: { key: string; value: { hash: string; sizeBytes: number; usedAtMs: number } };
}

export type Database = IDBPDatabase<Schema>;

/** `onLost`: the connection was closed from outside. */
export async function openDatabase(name: string, onLost: () => void): Promise<Database> {
  const database = await openDB<Schema>(name, 1, {
    upgrade(fresh, oldVersion): void {
      if (oldVersion < 1) {
        const host = ['settings', 'identity', 'tally'] as const;
        const work = [
          'leases',
          'checkpoints',
          'deliveries',
          'outbox',
          'files',
          'fileUses',
        ] as const;
        for (const store of [...host, ...work]) fresh.createObjectStore(store);
      }
    },
    // The database is being deleted, or a tab with a later version of the page wants to upgrade it.
    blocking(): void {
      database.close();
      onLost();
    },
    terminated: onLost,
  });
  return database;
}
