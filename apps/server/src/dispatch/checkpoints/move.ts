// A migration cannot write files, so the checkpoints of version 1 are moved when a server starts.
// Each moves in one commit, so a kill loses none, and several processes may start at once.
import { eq, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { confirmFiles } from '../../store/files/catalogue.ts';
import { checkpoints, unmovedCheckpoints } from '../../store/schema/schema.ts';

/** PGlite needs many times a large value's size in memory to return it whole. */
const PIECE_BYTES = 256 * 1024;

async function* piecesOf({ db }: Backend, id: string): AsyncGenerator<Uint8Array> {
  for (let from = 1; ; from += PIECE_BYTES) {
    const piece = sql`substr(${unmovedCheckpoints.bytes}, ${from}::int, ${PIECE_BYTES}::int)`;
    const [row] = await db
      .select({ text: sql<string>`encode(${piece}, 'base64')` })
      .from(unmovedCheckpoints)
      .where(eq(unmovedCheckpoints.id, id));
    if (!row?.text) return;
    yield Buffer.from(row.text, 'base64');
  }
}

async function move(backend: Backend, id: string): Promise<void> {
  const { db, files } = backend;
  const draft = await files.drafts.write(piecesOf(backend, id));
  await files.writeTransient([draft]).finally(() => files.drafts.drop(draft));
  await db.transaction(async (tx) => {
    await confirmFiles(tx, [draft.hash], backend.now());
    const taken = await tx
      .delete(unmovedCheckpoints)
      .where(eq(unmovedCheckpoints.id, id))
      .returning({ id: unmovedCheckpoints.id });
    // If another process has moved it meanwhile, this draft may be only a part of it.
    if (taken.length > 0) await tx.insert(checkpoints).values({ id, hash: draft.hash });
  });
}

export async function moveCheckpoints(backend: Backend): Promise<void> {
  const waiting = await backend.db.select({ id: unmovedCheckpoints.id }).from(unmovedCheckpoints);
  for (const { id } of waiting) await move(backend, id);
  if (waiting.length > 0) backend.log.info({ count: waiting.length }, 'moved checkpoints to files');
}
