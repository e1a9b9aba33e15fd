// A paragraph for a paper's methods. It says only what the bag's records show.
import { countOf, isVerified, quorumOf, RUNTIME_NAMES, runtimeIdOf } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/database.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { attempts, hosts, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { appsOf } from '../bags/kept-apps.ts';

interface Counts {
  rows: number;
  trusted: number;
  alone: number;
  mended: number;
  volunteers: number;
  wrong: number;
}

export async function countsOf({ db }: Backend, bag: BagRow): Promise<Counts> {
  const [counts] = await rowsOf<Counts>(
    db,
    sql`select * from (
        select count(*)::int as rows,
          (count(*) filter (where accepted.trusted))::int as trusted,
          (count(*) filter (where not accepted.trusted and unchecked_by is not null))::int as alone,
          (count(*) filter (where accepted.leased_at <= ${bag.mendedAt ?? -1}::float8))::int as mended
        from ${tasks} join ${attempts} as accepted on accepted.id = decided_by
        where tasks.bag_id = ${bag.id} and tasks.state = 'done' and index < ${reduceIndexOf(bag) ?? bag.total}
      ) as results, (
        select (count(distinct hosts.owner_id) filter (where credit > 0 and not attempts.trusted and not referee))::int as volunteers,
          (count(*) filter (where verdict in ('wrong', 'outvoted')))::int as wrong
        from ${attempts} join ${hosts} on hosts.id = host_id where bag_id = ${bag.id}
      ) as runs`,
  );
  return counts as Counts;
}

function checking(bag: BagRow, { rows, trusted, alone, wrong }: Counts): string[] {
  if (!isVerified(bag)) return ['Each result was accepted from a single run, and was not checked.'];
  const agreed = rows - trusted - alone;
  const ways = [
    agreed > 0 &&
      `${countOf(agreed, 'result')} by the agreement of at least ${quorumOf(bag) ?? 2} independent volunteers`,
    trusted > 0 && `${countOf(trusted, 'result')} from a run on a computer under our control`,
    alone > 0 &&
      `${countOf(alone, 'result')} wholly or partly on the word of one volunteer who had passed earlier checks`,
  ].filter((way) => way !== false);
  const rule = bag.comparatorHash
    ? "by the program's own comparison"
    : bag.tolerance > 0
      ? `within a relative tolerance of ${bag.tolerance}`
      : 'digit for digit';
  const ignored = bag.ignore.length > 0 ? `, apart from ${bag.ignore.join(', ')}` : '';
  return [
    `We accepted ${new Intl.ListFormat('en').format(ways)}.`,
    bag.unrepeatable
      ? 'The program gave different results in two runs of one task, so it does not repeat itself.'
      : `Where a task ran more than once, its runs were compared ${rule}${ignored}.`,
    ...(wrong > 0 ? [`The checks rejected ${countOf(wrong, 'run')}.`] : []),
  ];
}

export async function methodsOf(backend: Backend, bag: BagRow): Promise<string> {
  const counts = await countsOf(backend, bag);
  if (counts.rows === 0) return 'No result has been accepted.';
  const { version } = (await appsOf(backend.db, bag)).app;
  const total = reduceIndexOf(bag) ?? bag.total;
  const runtime = RUNTIME_NAMES[runtimeIdOf(bag.files)].replace('WASI', 'WebAssembly');
  const { rows, mended, volunteers } = counts;
  return [
    `We computed ${countOf(rows, 'task')} with Tabgrid${version ? ` ${version}` : ''}, which ran our ${runtime} program in web browsers, with the seed ${bag.seed}.`,
    ...(rows < total
      ? [`Of the ${countOf(total, 'task')} submitted, the others failed or were not run.`]
      : []),
    ...(mended > 0
      ? [
          `An earlier version of the program gave ${countOf(mended, 'result')}, and the provenance of each names its version.`,
        ]
      : []),
    ...checking(bag, counts),
    ...(volunteers > 0
      ? [`We thank the ${countOf(volunteers, 'volunteer')} who lent us their computing time.`]
      : []),
  ].join(' ');
}
