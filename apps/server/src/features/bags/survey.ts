// All that the statuses of some bags need besides their rows. Each part is one query for all of the
// bags, or a fixed few, and is left out when no bag needs it. Nothing here writes or takes a lock.
import type { BagStatus } from '@tabgrid/core';
import type { Prognosis } from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import type { BagRow } from '../../store/working-set.ts';
import { lostFileNotices } from '../files/lost-notice.ts';
import type { HostKind } from '../hosts/census.ts';
import { readUnderway, type Underway } from '../hosts/underway.ts';
import { NO_PROGNOSES, readPrognoses } from '../prognosis/field.ts';
import type { Precedent } from '../prognosis/precedents.ts';
import { erringNotices } from './erring.ts';
import { recallNotices } from './recall-notice.ts';
import { type Sample, takeSamples } from './samples.ts';

export type Notice = BagStatus['notices'][number];

/** Every map is by bag id. */
export interface Survey {
  census: readonly HostKind[];
  /** Of every running bag of the server that can run. */
  prognoses: ReadonlyMap<number, Prognosis>;
  underway: ReadonlyMap<number, Underway>;
  samples: ReadonlyMap<number, Sample>;
  precedents: ReadonlyMap<number, Precedent>;
  lostFiles: ReadonlyMap<number, Notice>;
  recalls: ReadonlyMap<number, Notice>;
  errors: ReadonlyMap<number, Notice>;
}

/** The queries go one at a time, so that a page never takes many connections from the syncs. */
export async function survey(
  backend: Backend,
  listed: readonly BagRow[],
  census: readonly HostKind[],
): Promise<Survey> {
  const { db } = backend;
  const running = listed.filter((bag) => bag.state === 'running');
  const isBusy = running.length > 0 || listed.some((bag) => bag.running > 0);
  const underway = isBusy ? await readUnderway(backend) : new Map();
  const { prognoses, precedents } =
    running.length > 0 ? await readPrognoses(backend, { census, underway, listed }) : NO_PROGNOSES;
  return {
    census,
    prognoses,
    underway,
    samples: await takeSamples(backend, running, census),
    precedents,
    lostFiles: await lostFileNotices(db, listed),
    recalls: await recallNotices(db, listed),
    errors: await erringNotices(db, running),
  };
}
