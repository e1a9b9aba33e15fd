import { isDeepStrictEqual } from 'node:util';
import { getTableName } from 'drizzle-orm';
import { keysOf, updateRows } from '../database/bulk.ts';
import type { Db } from '../database/database.ts';
import type { bags, hosts, owners, projects } from '../database/schema.ts';

type Row<T extends Table> = T['$inferSelect'];
type Table = typeof projects | typeof bags | typeof hosts | typeof owners;

/** The rows of one table that a transaction has loaded, and may change. */
export class Tracked<T extends Table> {
  readonly #table: T;
  readonly #entries = new Map<number, { record: Row<T>; stored: Row<T> }>();

  constructor(table: T) {
    this.#table = table;
  }

  /** A record that is already here stays as it is, since it may have changed. */
  adopt(record: Row<T>): Row<T> {
    if (!this.#entries.has(record.id)) {
      this.#entries.set(record.id, { record, stored: structuredClone(record) });
    }
    return this.get(record.id);
  }

  get(id: number): Row<T> {
    const entry = this.#entries.get(id);
    if (!entry) throw new Error(`Row ${id} of ${getTableName(this.#table)} was not loaded`);
    return entry.record;
  }

  missing(ids: Iterable<number>): number[] {
    return [...new Set(ids)].filter((id) => !this.#entries.has(id));
  }

  /** Writes the rows that changed, and only the columns that changed in any of them. */
  async save(tx: Db): Promise<void> {
    const columns = keysOf(this.#table);
    const set = new Set<(typeof columns)[number]>();
    const rows: Row<T>[] = [];
    for (const { record, stored } of this.#entries.values()) {
      const changed = columns.filter((key) => !isDeepStrictEqual(record[key], stored[key]));
      for (const key of changed) set.add(key);
      if (changed.length > 0) rows.push(record);
    }
    await updateRows(tx, this.#table, rows, { by: ['id'], set: [...set] });
  }
}
