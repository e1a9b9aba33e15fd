// Reads every table at one instant.
import { Refusal, type StoredFile } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { storedFiles, transientFiles } from '../../store/files/catalogue.ts';
import { appliedHashes, firstChanged, knownMigrations } from '../../store/schema/migrations.ts';
import { holdOffRemovals } from '../files/collect.ts';
import { countersOf, inSchema, type Table, tablesOf } from './catalogue.ts';
import type { Manifest, SavedTable } from './manifest.ts';

type Dump = Pick<Manifest, 'migrations' | 'tables' | 'counters'> & { files: StoredFile[] };
type KeepPart = (table: string, lines: string) => Promise<void>;
type KeepFile = (hash: string) => Promise<void>;

const FETCH_ROWS = 2_000;
/** A longer row is fetched by itself, so that no fetch is large. */
const SHORT_ROW_BYTES = 4_096;
const PART_CHARACTERS = 2 * 1024 * 1024;
/** A server's own settings could round numbers, or write dates that another would misread. */
const EXACT_TEXT = ['extra_float_digits = 3', 'datestyle = iso', 'intervalstyle = postgres'];

async function* linesOf(tx: Db, { name, columns }: Table): AsyncGenerator<string> {
  const cells = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  const select = sql`
    select to_json(array[${sql.join(cells, sql`, `)}])::text as line, ctid::text as place
    from ${inSchema(name)}`;
  await tx.execute(sql`
    declare dump no scroll cursor for
    select place, case when octet_length(line) <= ${sql.raw(`${SHORT_ROW_BYTES}`)} then line end as line
    from (${select} offset 0) as lines`);
  for (;;) {
    const fetch = sql.raw(`fetch ${FETCH_ROWS} from dump`);
    const rows = await rowsOf<{ line: string | null; place: string }>(tx, fetch);
    for (const { line, place } of rows) {
      if (line !== null) yield line;
      else {
        const alone = sql`${select} where ctid = ${place}::text::tid`;
        for (const long of await rowsOf<{ line: string }>(tx, alone)) yield long.line;
      }
    }
    if (rows.length < FETCH_ROWS) break;
  }
  await tx.execute(sql`close dump`);
}

async function dumpTable(tx: Db, table: Table, keep: KeepPart): Promise<SavedTable> {
  let rows = 0;
  let part = '';
  for await (const line of linesOf(tx, table)) {
    rows += 1;
    part += `${line}\n`;
    if (part.length < PART_CHARACTERS) continue;
    await keep(table.name, part);
    part = '';
  }
  if (part) await keep(table.name, part);
  return { name: table.name, columns: table.columns.map((column) => column.name), rows };
}

async function migrationsOf(tx: Db): Promise<string[]> {
  const known = knownMigrations();
  const applied = await appliedHashes(tx);
  if (applied.length === 0) throw new Refusal('This database holds no Tabgrid data.');
  // A backup names its migrations, so a restore would load these rows into other tables.
  const changed = firstChanged(known, applied);
  if (changed) {
    throw new Refusal(
      `This build's migration ${changed.name} differs from the one that the database has had. Back it up with the build that last used it.`,
    );
  }
  if (applied.length > known.length) {
    throw new Refusal('A newer release of Tabgrid has used this database. Back it up with that.');
  }
  return known.slice(0, applied.length).map((migration) => migration.name);
}

/** The database of a stopped server may have an earlier release's schema. */
function listsTransients(tables: readonly SavedTable[]): boolean {
  return tables.some(({ name, columns }) => name === 'files' && columns.includes('transient'));
}

/** `keepFile` is given the files that may be removed as soon as the snapshot ends. */
export function dump(db: Db, keep: KeepPart, keepFile: KeepFile): Promise<Dump> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set transaction isolation level repeatable read, read only`);
    for (const setting of EXACT_TEXT) await tx.execute(sql.raw(`set local ${setting}`));
    await holdOffRemovals(tx);
    const migrations = await migrationsOf(tx);
    const tables = [];
    for (const table of await tablesOf(tx)) tables.push(await dumpTable(tx, table, keep));
    for (const hash of listsTransients(tables) ? await transientFiles(tx) : [])
      await keepFile(hash);
    return { migrations, tables, counters: await countersOf(tx), files: await storedFiles(tx) };
  });
}
