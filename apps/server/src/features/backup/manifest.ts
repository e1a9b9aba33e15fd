// A backup is a tar archive, and every later release must open it:
//   tabgrid-backup.json         the manifest, always first
//   tables/NAME/N.jsonl.gz      a row a line: a JSON array of its columns' SQL text, or null
//   files/HASH                  an upload
import { Refusal } from '@tabgrid/core';
import { z } from 'zod';
import { knownMigrations } from '../../store/schema/migrations.ts';

export const MANIFEST_NAME = 'tabgrid-backup.json';

const Origin = z.object({
  format: z.literal('tabgrid-backup'),
  version: z.int().min(1),
  release: z.string(),
});

const Manifest = Origin.extend({
  createdAt: z.string(),
  /** The schema that the rows are in. */
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  /** The last value that each sequence gave out. */
  counters: z.record(z.string(), z.string()),
  files: z.int(),
  /** The hashes of files that the tables list, and that the server had lost. */
  lost: z.array(z.string()).default([]),
});
export type Manifest = z.infer<typeof Manifest>;
export type SavedTable = Manifest['tables'][number];

export const FORMAT = { format: 'tabgrid-backup', version: 1 } as const;

function tooNew(release: string, what: string): Refusal {
  return new Refusal(
    `This backup was made by Tabgrid ${release}, and has ${what}, which this release does not know. Use that release or a later one.`,
  );
}

export function parseManifest(text: string): Manifest {
  const json: unknown = JSON.parse(text);
  const { version, release } = Origin.parse(json);
  if (version > FORMAT.version) throw tooNew(release, `format ${version}`);
  return Manifest.parse(json);
}

export function checkRestorable({ migrations, release }: Manifest): void {
  const known = knownMigrations();
  const unknown = migrations.find((name, i) => known[i]?.name !== name);
  if (unknown !== undefined) throw tooNew(release, `the migration ${unknown}`);
}
