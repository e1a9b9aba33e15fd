import fc from 'fast-check';
import { expect, test } from 'vitest';
import { files, reports } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { insertRows, updateRows } from './bulk.ts';

const text = fc.oneof(
  fc.constantFrom('', 'null', 'NULL', '{}', '"', '\\', ' a,b ', '\n'),
  fc.string({ unit: 'grapheme' }),
);
const id = (at: number) => `00000000-0000-7000-8000-${String(at).padStart(12, '0')}`;

onBothDatabases((world) => {
  test('any text and any null comes back as written, whether or not the rows share it', async () => {
    const { db } = world.backend;
    const values = fc.array(fc.option(text), { minLength: 1, maxLength: 4 });
    const rowsOf = (outputs: (string | null)[]) =>
      outputs.map((output, at) => ({ attemptId: id(at), output, log: outputs[0] }));
    const read = () => db.select().from(reports).orderBy(reports.attemptId);
    const property = fc.asyncProperty(values, async (outputs) => {
      await insertRows(db, reports, rowsOf(outputs));
      expect(await read()).toMatchObject(rowsOf(outputs));
      const changed = rowsOf(outputs.toReversed());
      await updateRows(db, reports, changed, { by: ['attemptId'], set: ['output', 'log'] });
      expect(await read()).toMatchObject(changed);
      await db.delete(reports);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('numbers keep every digit', async () => {
    const { db } = world.backend;
    const rows = [0.1 + 0.2, 1e-300, 2 ** 53, Number.POSITIVE_INFINITY].map((sizeBytes, at) => ({
      hash: String(at),
      sizeBytes,
      stored: at > 1,
      touchedAt: 1 / 3,
      transient: false,
      lost: false,
    }));
    await insertRows(db, files, rows);
    expect(await db.select().from(files).orderBy(files.hash)).toEqual(rows);
    await db.delete(files);
  });
});
