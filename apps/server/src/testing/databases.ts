import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { getTableName, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject } from 'vitest';
import { skipUnless } from '../../../../scripts/skipped/skip-unless.ts';
import type { Database } from '../platform/database/database.ts';
import { openDatabase } from '../store/schema/open.ts';
import * as schema from '../store/schema/schema.ts';
import { newDatabase } from './postgres-cluster.ts';
import { violations } from './violations.ts';
import { World } from './world.ts';

export type Engine = 'PGlite' | 'Postgres';

const pgliteFolder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
/** While this module is held, V8 gives each new PGlite the machine code that earlier ones compiled. */
export const compiledPglite = new WebAssembly.Module(
  readFileSync(join(pgliteFolder, 'pglite.wasm')),
);

/** Options that skip a test on Postgres where none is installed. */
export function needsPostgres(engine: Engine = 'Postgres') {
  return skipUnless(engine !== 'Postgres' || inject('postgresUrl'), 'This needs Postgres.');
}

/** A data folder, and for Postgres the URL of an empty database. */
export async function newPlace(engine: Engine) {
  const dataDir = mkdtempSync(join(tmpdir(), 'tabgrid-store-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  if (engine === 'PGlite') {
    cpSync(inject('pgliteTemplate'), dataDir, { recursive: true });
    return { dataDir, remove, databaseUrl: undefined };
  }
  return { dataDir, remove, databaseUrl: await newDatabase(inject('postgresUrl') as string) };
}

/** `truncate` makes new files for every table and index, which takes longer than most tests. */
const EMPTY_ALL = sql.raw(`do $$ begin
  set local session_replication_role = replica;
  ${Object.values(schema)
    .map((table) => `delete from "${getTableName(table)}";`)
    .join('\n')}
  perform setval(oid::regclass, 1, false) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace;
end $$`);

/** Runs a suite on PGlite and on Postgres. Each test starts empty, and ends with the invariants. */
export function onBothDatabases(suite: (world: World) => void) {
  onDatabases(['PGlite', 'Postgres'], suite);
}

/** For suites that take minutes on PGlite. They run there too with TABGRID_TEST_ALL=1, or without Postgres. */
export function onQuickerDatabase(suite: (world: World) => void) {
  (process.env.TABGRID_TEST_ALL ? onBothDatabases : onOneDatabase)(suite);
  if (!process.env.TABGRID_TEST_ALL && inject('postgresUrl')) {
    const why = 'These long suites ran on Postgres alone. TABGRID_TEST_ALL=1 adds PGlite.';
    describe('PGlite', skipUnless(false, why), () => suite(new World()));
  }
}

/** For long suites that send no query which others do not. */
export function onOneDatabase(suite: (world: World) => void) {
  onDatabases([inject('postgresUrl') ? 'Postgres' : 'PGlite'], suite);
}

function onDatabases(engines: Engine[], suite: (world: World) => void) {
  for (const engine of engines) {
    describe(engine, needsPostgres(engine), () => {
      const world = new World();
      let place: Awaited<ReturnType<typeof newPlace>>;
      let database: Database;

      beforeAll(async () => {
        place = await newPlace(engine);
        database = await openDatabase(place.dataDir, place.databaseUrl);
      });
      afterAll(async () => {
        await database.close();
        place.remove();
      });
      beforeEach(async () => {
        await database.db.execute(EMPTY_ALL);
        world.reset(database.db, place.dataDir);
      });
      afterEach(async () => expect(await violations(world.backend)).toEqual([]));

      suite(world);
    });
  }
}
