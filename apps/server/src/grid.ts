import type { Limits, Rules } from '@tabgrid/core';
import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Db } from './database/database.ts';
import type { FileStore } from './files/file-store.ts';
import type { Parking } from './leases/parking.ts';
import type { Metrics } from './monitoring/metrics.ts';

/** What every use case is given. */
export interface Grid {
  readonly db: Db;
  readonly files: FileStore;
  readonly parking: Parking;
  readonly recentHosts: LRUCache<string, number>;
  readonly limits: Limits;
  readonly rules: Rules;
  readonly log: Logger;
  readonly metrics: Metrics;
  now(): number;
}
