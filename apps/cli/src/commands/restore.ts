import { resolve } from 'node:path';
import { restore as restoreInto } from '@tabgrid/server/features/backup/restore.ts';
import { contentsOf, lostOf } from '../backup-text.ts';
import { say } from '../terminal.ts';

export async function restore(
  file: string,
  flags: { data: string; databaseUrl?: string; files?: string },
): Promise<void> {
  const place = {
    dataDir: resolve(flags.data),
    databaseUrl: flags.databaseUrl || undefined,
    filesUrl: flags.files,
  };
  const { manifest, leftOut } = await restoreInto(file, place);
  if (leftOut.length > 0) say(`Left out tables that are not Tabgrid's: ${leftOut.join(', ')}.`);
  const where = place.databaseUrl ? `Postgres and ${place.dataDir}` : place.dataDir;
  say(`Restored ${contentsOf(manifest)}, as of ${manifest.createdAt}, into ${where}.`);
  if (manifest.lost.length > 0) say(`The backup lacks ${lostOf(manifest)}.`);
  say(
    `Start \`tabgrid serve\` with the same --data${flags.files ? ', --files' : ''}${place.databaseUrl ? ' and database' : ''}.`,
  );
}
