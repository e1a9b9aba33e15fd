import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { knownMigrations } from './migrations.ts';

const SOURCE = fileURLToPath(new URL('../../../migrations', import.meta.url));

/** Each hash is `sha256sum` of the file as released. A release adds lines here, and changes none. */
const RELEASED = [
  { name: '0000_start', hash: '51233fe2d10c650b11480f6602b15f2ca67eeb698b7e3d562bd8f730e32dd24e' },
];

test('no released migration has been edited, renamed, moved or removed', () => {
  const first = knownMigrations(SOURCE).slice(0, RELEASED.length);
  expect(
    first.map(({ name, hash }) => ({ name, hash })),
    'Databases have had these migrations. Put the change in a new one.',
  ).toEqual(RELEASED);
});

test('a checkout with CRLF line endings has the same migrations', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-migrations-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SOURCE, folder, { recursive: true });
  for (const { name } of knownMigrations(SOURCE)) {
    const path = join(folder, `${name}.sql`);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/\r?\n/g, '\r\n'));
  }
  expect(knownMigrations(folder)).toEqual(knownMigrations(SOURCE));
});
