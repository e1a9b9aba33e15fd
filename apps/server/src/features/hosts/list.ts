import {
  DEFAULT_ERROR_TARGET,
  dailyCredit,
  type HostCounts,
  type HostFilter,
  type HostOrder,
  type HostStatus,
  isProven,
  type Owner,
  speedOf,
} from '@tabgrid/core';
import { and, asc, desc, eq, gt, isNotNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgSelect } from 'drizzle-orm/pg-core';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { hostIsConnected } from '../../store/conditions.ts';
import { hosts, owners, profiles, projects } from '../../store/schema/schema.ts';
import type { ProjectRow } from '../../store/working-set.ts';
import { type Caller, visibleTo } from '../auth/caller.ts';
import { presentCapacity } from './census.ts';

const SORTS: Record<HostOrder['sort'], SQLWrapper> = {
  present: sql`(${hostIsConnected})`,
  credit: owners.credit,
  passes: owners.passes,
  speed: sql`${hosts.benchmark} / ${hosts.slowness}`,
  results: hosts.results,
  failures: hosts.failures,
  delay: hosts.delayTasks,
  failure: hosts.failedTasks,
};

function standingOf(owner: Owner): HostStatus['owner']['standing'] {
  if (owner.banned) return 'banned';
  if (isProven(owner, DEFAULT_ERROR_TARGET)) return 'proven';
  return owner.strikes > 0 ? 'caught' : 'new';
}

function found(search: string): SQL | undefined {
  const [, kind, id] = /^(host|owner) *#?(\d+)$/i.exec(search.trim()) ?? [];
  if (kind) return sql`${kind.toLowerCase() === 'host' ? hosts.id : owners.id}::text = ${id}`;
  const words = sql`concat_ws(chr(10), ${profiles.name}, ${profiles.team}, ${hosts.label}, ${hosts.pool})`;
  return sql`(${search} in (${hosts.id}::text, ${owners.id}::text)
    or strpos(lower(${words}), lower(${search})) > 0)`;
}

function matching({ show, search }: HostFilter, visible: readonly ProjectRow[]): SQL | undefined {
  const trustedHere = sql`${hosts.trustedIn} <> '[]' and
    translate(${hosts.trustedIn}, '[]', '{}')::int[] && ${sql.param(visible.map(({ id }) => id))}::int[]`;
  const shown = {
    all: undefined,
    present: hostIsConnected,
    trusted: and(or(eq(hosts.trusted, true), trustedHere), eq(owners.banned, false)),
    caught: gt(owners.strikes, 0),
    banned: eq(owners.banned, true),
    named: or(isNotNull(profiles.name), isNotNull(profiles.team)),
  }[show];
  return and(shown, search ? found(search) : undefined);
}

function projectsOf({ db }: Backend, caller: Caller): Promise<ProjectRow[]> {
  return db.select().from(projects).where(visibleTo(caller, projects.id));
}

/** Postgres drops a left join that a query makes no use of, so most filters and sorts read one table. */
function idsOfHosts({ db }: Backend, where: SQL | undefined): PgSelect {
  return db
    .select({ id: hosts.id })
    .from(hosts)
    .leftJoin(owners, eq(owners.id, hosts.ownerId))
    .leftJoin(profiles, eq(profiles.ownerId, hosts.ownerId))
    .where(where)
    .$dynamic();
}

export async function countHosts(
  backend: Backend,
  caller: Caller,
  filter: HostFilter,
): Promise<HostCounts> {
  const { db } = backend;
  const where = matching(filter, await projectsOf(backend, caller));
  const total = await db.$count(hosts);
  const matches = where ? await db.$count(idsOfHosts(backend, where).as('matches')) : total;
  const { hosts: present, cores } = await presentCapacity(backend);
  return { total, matching: matches, present, cores };
}

export async function listHosts(
  backend: Backend,
  caller: Caller,
  query: HostFilter & HostOrder & { id?: number; limit: number; offset: number },
): Promise<HostStatus[]> {
  const visible = await projectsOf(backend, caller);
  const slugsOf = (ids: readonly number[]): string[] =>
    visible.filter(({ id }) => ids.includes(id)).map(({ slug }) => slug);
  const chosen = query.id === undefined ? undefined : eq(hosts.id, query.id);
  const order = [{ asc, desc }[query.order](SORTS[query.sort]), desc(hosts.id)];
  // The page is chosen by ids alone, so that whole rows are joined and sorted only for its hosts.
  const page = idsOfHosts(backend, and(matching(query, visible), chosen))
    .orderBy(...order)
    .limit(query.limit)
    .offset(query.offset);
  const rows = await backend.db
    .select({ host: hosts, owner: owners, name: profiles.name, team: profiles.team })
    .from(hosts)
    .innerJoin(owners, eq(owners.id, hosts.ownerId))
    .leftJoin(profiles, eq(profiles.ownerId, hosts.ownerId))
    .where(sql`${hosts.id} = any(array${page})`)
    .orderBy(...order);
  const now = backend.now();
  return rows.map(({ host, owner, name, team }) => ({
    id: host.id,
    label: host.label,
    present: host.leaseUntil !== null && !host.leaving,
    cores: host.cores,
    abilities: host.abilities,
    pool: host.pool,
    speed: speedOf(host),
    leased: host.held,
    results: host.results,
    failures: host.failures,
    penalties: { delay: host.delayTasks, failure: host.failedTasks },
    backoffUntil: host.backoffUntil > now ? isoTime(host.backoffUntil) : null,
    guest: host.guest,
    trusted: host.trusted && !owner.banned,
    trustedIn: owner.banned ? [] : slugsOf(host.trustedIn),
    vouched: host.vouched,
    vouchedIn: slugsOf(host.vouchedIn),
    owner: {
      id: owner.id,
      name,
      team,
      standing: standingOf(owner),
      passes: owner.passes,
      strikes: owner.strikes,
      credit: Math.max(0, owner.credit),
      dailyCredit: dailyCredit(owner, now),
    },
    seenAt: isoTime(host.seenAt),
  }));
}
