// What a replay needs to know of the past. A commit that changes such a fact adds a row with the facts
// that held until then. So the facts at any time are those of the next row, or else the record's own.
import type { Abilities, BagState, Owner } from '@tabgrid/core';
import type { Query } from 'drizzle-orm';
import type { Stored } from '../platform/database/records.ts';
import { isForgotten } from './forgotten.ts';
import type { history } from './schema/schema.ts';
import { addToHistory } from './sql/history.ts';
import type { Change } from './tracked.ts';
import type { BagRow, HostRow, ProjectRow } from './working-set.ts';

export interface Facts {
  bag: Pick<BagRow, 'state' | 'budgetNanos' | 'tickets' | 'total'>;
  project: Pick<ProjectRow, 'tickets'>;
  owner: Pick<Owner, 'passes' | 'strikes' | 'tied'>;
  /** Null while it is away. */
  host:
    | (Pick<HostRow, 'cores' | 'trusted' | 'trustedIn' | 'price' | 'benchmark'> & {
        abilities: Abilities;
        seenAt: number;
        leaseUntil: number;
        leaving: boolean;
      })
    | null;
}
export type Subject = keyof Facts;

export interface Period<S extends Subject> {
  until: number;
  facts: Facts[S];
}

/** An owner's passes are noted each time that they have grown by this factor. */
const PASSES_STEP = 1.25;
const HOST_TERMS = new Set(['cores', 'trusted', 'trustedIn', 'price', 'abilities']);

const isPresent = ({ leaseUntil, cores }: Pick<HostRow, 'leaseUntil' | 'cores'>): boolean =>
  leaseUntil !== null && cores > 0;

export function hostFacts(host: HostRow): Facts['host'] {
  if (!isPresent(host)) return null;
  const { cores, trusted, trustedIn, price, benchmark, abilities, seenAt, leaving } = host;
  const lease = { seenAt, leaseUntil: host.leaseUntil as number, leaving };
  return { cores, trusted, trustedIn, price, benchmark, abilities, ...lease };
}

export function ownerFacts({ passes, strikes, tied }: Facts['owner']): Facts['owner'] {
  return { passes, strikes, tied };
}

/** A statement ends a bag, and writes no row. The bag's `finishedAt` tells when that was. */
export function bagPeriods(bag: BagRow, until: number): Period<'bag'>[] {
  const { budgetNanos, tickets, total, finishedAt } = bag;
  const period = (state: BagState, until: number): Period<'bag'> => ({
    until,
    facts: { state, budgetNanos, tickets, total },
  });
  if (bag.state === 'done') return [period('running', finishedAt ?? until), period('done', until)];
  return [period(bag.deletedAt ? 'paused' : bag.state, until)];
}

function changesHost({ record, stored, keys }: Change<HostRow>): boolean {
  // A guest comes and goes with every offer, and a forgotten host must leave no trace.
  if (record.guest || isForgotten(record)) return false;
  const wasPresent = isPresent(stored as HostRow);
  if (wasPresent !== isPresent(record)) return true;
  return wasPresent && keys.some((key) => HOST_TERMS.has(key));
}

function changesOwner({ record, stored }: Change<Owner>): boolean {
  const stepOf = (passes: number): number => Math.floor(Math.log1p(passes) / Math.log(PASSES_STEP));
  if (record.strikes !== stored.strikes || record.tied !== stored.tied) return true;
  return stepOf(record.passes) !== stepOf(stored.passes as number);
}

function changesBag({ record, stored, keys }: Change<BagRow>): boolean {
  const hasEnded = stored.state === 'running' && record.state === 'done';
  if (keys.includes('state') && !hasEnded) return true;
  return keys.some((key) => ['deletedAt', 'budgetNanos', 'tickets', 'total'].includes(key));
}

function decodeHost(stored: Stored): HostRow {
  const parse = (key: string): unknown => JSON.parse(stored[key] as string);
  return { ...stored, trustedIn: parse('trustedIn'), abilities: parse('abilities') } as HostRow;
}

export interface Changes {
  hosts: readonly Change<HostRow>[];
  owners: readonly Change<Owner>[];
  bags: readonly Change<BagRow>[];
  projects: readonly Change<ProjectRow>[];
}

export function savingHistory(changes: Changes, until: number): Query | undefined {
  const rows: (typeof history.$inferSelect)[] = [];
  const add = <S extends Subject>(subject: S, subjectId: number, ...periods: Period<S>[]): void => {
    rows.push(...periods.map((period) => ({ subject, subjectId, ...period })));
  };
  for (const { record, stored } of changes.hosts.filter(changesHost))
    add('host', record.id, { until, facts: hostFacts(decodeHost(stored)) });
  for (const { record, stored } of changes.owners.filter(changesOwner))
    add('owner', record.id, { until, facts: ownerFacts(stored as Facts['owner']) });
  for (const { record, stored } of changes.bags.filter(changesBag))
    add('bag', record.id, ...bagPeriods(stored as BagRow, until));
  for (const { record, stored, keys } of changes.projects) {
    if (!keys.includes('tickets')) continue;
    add('project', record.id, { until, facts: { tickets: stored.tickets as number } });
  }
  return addToHistory(rows);
}
