import { getTableName, type Query as Statement } from 'drizzle-orm';
import { isAnyOf, keysOf, updating } from '../platform/database/bulk.ts';
import type { Db } from '../platform/database/database.ts';
import { type Query, RecordReader, type Stored } from '../platform/database/records.ts';
import type { bags, hosts, owners, projects } from './schema/schema.ts';

type Row<T extends Table> = T['$inferSelect'];
type Table = typeof projects | typeof bags | typeof hosts | typeof owners;

const readers = new Map<Table, RecordReader<object>>();

/** The rows of one table that a transaction has loaded, and may change. */
export class Tracked<T extends Table> {
  readonly #tx: Db;
  readonly #table: T;
  readonly #reader: RecordReader<Row<T>>;
  readonly #entries = new Map<number, { record: Row<T>; stored: Stored }>();

  constructor(tx: Db, table: T) {
    this.#tx = tx;
    this.#table = table;
    if (!readers.has(table)) readers.set(table, new RecordReader(table));
    this.#reader = readers.get(table) as RecordReader<Row<T>>;
  }

  /** A record that is already here stays as it is, since it may have changed. */
  async load(query: Query): Promise<Row<T>[]> {
    return (await this.#reader.read(this.#tx, query)).map((stored) => {
      const id = stored.id as number;
      if (!this.#entries.has(id)) {
        this.#entries.set(id, { record: this.#reader.decode(stored), stored });
      }
      return this.get(id);
    });
  }

  /** Returns those that were not here yet. */
  async loadMissing(ids: Iterable<number>): Promise<Row<T>[]> {
    const missing = [...new Set(ids)].filter((id) => !this.#entries.has(id));
    return missing.length > 0 ? this.load({ where: isAnyOf(this.#table.id, missing) }) : [];
  }

  get(id: number): Row<T> {
    const entry = this.#entries.get(id);
    if (!entry) throw new Error(`Row ${id} of ${getTableName(this.#table)} was not loaded`);
    return entry.record;
  }

  /** Writes the rows that changed, and only the columns that changed in any of them. */
  saving(): Statement | undefined {
    const changed = new Set<string>();
    const rows: Row<T>[] = [];
    for (const { record, stored } of this.#entries.values()) {
      const keys = this.#reader.changes(record, stored);
      for (const key of keys) changed.add(key);
      if (keys.length > 0) rows.push(record);
    }
    const set = keysOf(this.#table).filter((key) => changed.has(key));
    return updating(this.#table, rows, { by: ['id'], set });
  }
}
