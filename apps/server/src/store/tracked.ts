import { getTableName, type Query as Statement } from 'drizzle-orm';
import { isAnyOf, keysOf, updating } from '../platform/database/bulk.ts';
import type { Db } from '../platform/database/database.ts';
import { type Query, RecordReader, type Stored } from '../platform/database/records.ts';
import { bags, hosts, owners, projects } from './schema/schema.ts';

type Row<T extends Table> = T['$inferSelect'];
type Table = typeof projects | typeof bags | typeof hosts | typeof owners;

export interface Change<Record> {
  readonly record: Record;
  readonly stored: Stored;
  readonly keys: readonly string[];
}

const MEMORY = '(select memory from policy_memories where bag_id = bags.id)';
const readers = new Map<Table, RecordReader<object>>([
  [projects, new RecordReader(projects)],
  [bags, new RecordReader(bags, [], { memory: MEMORY })],
  [hosts, new RecordReader(hosts)],
  [owners, new RecordReader(owners)],
]);

/** The rows of one table that a transaction has loaded, and may change. */
export class Tracked<T extends Table> {
  readonly #tx: Db;
  readonly #table: T;
  readonly #reader: RecordReader<Row<T>>;
  readonly #entries = new Map<number, { record: Row<T>; stored: Stored }>();

  constructor(tx: Db, table: T) {
    this.#tx = tx;
    this.#table = table;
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

  /** For records that were read before their lock was taken, and have not been changed. */
  async reload(ids: readonly number[]): Promise<void> {
    for (const stored of await this.#reader.read(this.#tx, {
      where: isAnyOf(this.#table.id, ids),
    })) {
      const record = Object.assign(this.get(stored.id as number), this.#reader.decode(stored));
      this.#entries.set(stored.id as number, { record, stored });
    }
  }

  find(id: number): Row<T> | undefined {
    return this.#entries.get(id)?.record;
  }

  get(id: number): Row<T> {
    const record = this.find(id);
    if (!record) throw new Error(`Row ${id} of ${getTableName(this.#table)} was not loaded`);
    return record;
  }

  storedOf(id: number): Stored | undefined {
    return this.#entries.get(id)?.stored;
  }

  /** In the order of their ids, which is the order in which all transactions lock them. */
  changes(): Change<Row<T>>[] {
    return [...this.#entries.values()]
      .map(({ record, stored }) => ({ record, stored, keys: this.#reader.changes(record, stored) }))
      .filter(({ keys }) => keys.length > 0)
      .sort((a, b) => a.record.id - b.record.id);
  }

  /** Overwrites the columns that changed. Only a transaction that runs alone may do that. */
  overwriting(changes: readonly Change<Row<T>>[]): Statement | undefined {
    const changed = new Set(changes.flatMap(({ keys }) => keys));
    const set = keysOf(this.#table).filter((key) => changed.has(key));
    const rows = changes.map(({ record }) => record);
    return updating(this.#table, rows, { by: ['id'], set });
  }
}
