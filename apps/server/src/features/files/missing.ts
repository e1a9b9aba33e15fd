import { and, desc, eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { files } from '../../store/schema/schema.ts';

/** Catches a server that is started with another `--files` than last time, or with none. */
export async function warnOfMissingFiles({ db, files: { storage }, log }: Backend): Promise<void> {
  const [newest] = await db
    .select()
    .from(files)
    .where(and(eq(files.stored, true), eq(files.transient, false)))
    .orderBy(desc(files.touchedAt))
    .limit(1);
  try {
    if (newest) (await storage.read(newest.hash)).destroy();
  } catch {
    log.warn(
      `This database's files are not in ${storage.place}. Give the --data and --files that it last ran with, or move it with backup and restore.`,
    );
  }
}
