import { EventEmitter } from 'node:events';
import type { Limits, Rules } from '@tabgrid/core';
import type { PackageSources } from '@tabgrid/runtimes';
import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Db } from '../platform/database/database.ts';
import { Parking } from '../platform/http/parking.ts';
import type { Metrics } from '../platform/monitoring/metrics.ts';
import { newSecret } from '../platform/secrets.ts';
import { CrowdSample } from './crowd-sample.ts';
import type { FileStore } from './files/file-store.ts';
import { Turns } from './turns.ts';

/** What every use case is given. */
export interface Backend {
  readonly db: Db;
  readonly files: FileStore;
  readonly parking: Parking;
  readonly turns: Turns;
  readonly crowd: CrowdSample;
  /** Rung when a commit of this process has stored a job. */
  readonly jobBell: EventEmitter<{ ring: [] }>;
  /** `key` is the secret by which this process knows its referee. `problem` is why that cannot start. */
  readonly referee: { readonly key: string; problem?: string };
  readonly recentHosts: LRUCache<string, number>;
  readonly limits: Limits;
  readonly packageSources: PackageSources;
  /** Set while it serves a scientist who is not the administrator. */
  readonly isForScientist?: true;
  readonly rules: Rules;
  readonly log: Logger;
  readonly metrics: Metrics;
  now(): number;
}

/** The parts that live only in a process's memory. Losing them loses no work. */
export function newMemoryParts(): Pick<
  Backend,
  'parking' | 'turns' | 'crowd' | 'jobBell' | 'referee'
> {
  return {
    parking: new Parking(),
    turns: new Turns(),
    crowd: new CrowdSample(),
    jobBell: new EventEmitter(),
    referee: { key: newSecret() },
  };
}
