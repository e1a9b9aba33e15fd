import { and, eq, inArray } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { bags, fileSenders, fileUses } from '../../store/schema/schema.ts';
import type { Scientist } from '../auth/caller.ts';

/**
 * The grid as a scientist's request sees it. Its store has only the files that they sent and those of
 * their projects' bags, so a hash from elsewhere neither opens a file nor tells that it is here.
 */
export function withOwnFiles(backend: Backend, { userId, roles }: Scientist): Backend {
  const { db } = backend;
  const files = backend.files.seenBy({
    async known(hashes) {
      const sent = db
        .select({ hash: fileSenders.hash })
        .from(fileSenders)
        .where(and(isAnyOf(fileSenders.hash, hashes), eq(fileSenders.userId, userId)));
      const used = db
        .select({ hash: fileUses.hash })
        .from(fileUses)
        .innerJoin(bags, eq(bags.id, fileUses.bagId))
        .where(and(isAnyOf(fileUses.hash, hashes), inArray(bags.projectId, [...roles.keys()])));
      return (await sent.union(used)).map(({ hash }) => hash);
    },
    async sent(hashes) {
      const rows = hashes.toSorted().map((hash) => ({ hash, userId }));
      await db.insert(fileSenders).values(rows).onConflictDoNothing();
    },
  });
  return { ...backend, files, isForScientist: true };
}
