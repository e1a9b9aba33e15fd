// A migration cannot write files, so the checkpoints of version 1 are moved when a server starts.
// Each moves in one commit, so a kill loses none, and several processes may start at once.
import { eq, sql } from 'drizzle-orm';
import { checkpoints, unmovedCheckpoints } from '../database/schema.ts';
import { confirmFiles } from '../files/catalogue.ts';
import type { Grid } from '../grid.ts';

/** PGlite needs many times a large value's size in memory to return it whole. */
const PIECE_BYTES = 256 * 1024;

async function* piecesOf({ db }: Grid, id: string): AsyncGenerator<Uint8Array> {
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

async function move(grid: Grid, id: string): Promise<void> {
  const { db, files } = grid;
  const draft = await files.drafts.write(piecesOf(grid, id));
  await files.writeTransient([draft]).finally(() => files.drafts.drop(draft));
  await db.transaction(async (tx) => {
    await confirmFiles(tx, [draft.hash], grid.now());
    const taken = await tx
      .delete(unmovedCheckpoints)
      .where(eq(unmovedCheckpoints.id, id))
      .returning({ id: unmovedCheckpoints.id });
    // If another process has moved it meanwhile, this draft may be only a part of it.
    if (taken.length > 0) await tx.insert(checkpoints).values({ id, hash: draft.hash });
  });
}

export async function moveCheckpoints(grid: Grid): Promise<void> {
  const waiting = await grid.db.select({ id: unmovedCheckpoints.id }).from(unmovedCheckpoints);
  for (const { id } of waiting) await move(grid, id);
  if (waiting.length > 0) grid.log.info({ count: waiting.length }, 'moved checkpoints to files');
}
