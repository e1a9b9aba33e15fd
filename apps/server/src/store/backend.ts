import type { Limits, Rules } from '@tabgrid/core';
import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Db } from '../platform/database/database.ts';
import type { Parking } from '../platform/http/parking.ts';
import type { Metrics } from '../platform/monitoring/metrics.ts';
import type { FileStore } from './files/file-store.ts';

/** What every use case is given. */
export interface Backend {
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
