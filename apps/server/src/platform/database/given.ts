// Many rows in one statement, as a relation named `given`. Each column travels as one parameter, the
// text of an array. Both drivers pass that alike, it has no limit on its length, and Postgres reads it
// several times faster than JSON.
import type { Query } from 'drizzle-orm';
import { toCamelCase } from 'drizzle-orm/casing';

export interface Column {
  /** The field of a row that it comes from. */
  readonly key: string;
  readonly name: string;
  /** A type of Postgres's. `json` is a field that is stored as JSON text. */
  readonly type: string;
}

type Fields = Readonly<Record<string, unknown>>;

const storedType = ({ type }: Column): string => (type === 'json' ? 'text' : type);

/**
 * Most columns hold one value throughout, which is sent once: `unnest` pads an empty array with nulls,
 * and the value replaces them. The statement reads the same either way, so it can be prepared.
 */
export function givenText(columns: readonly Column[]): string {
  const sent = columns.map(
    (column, at) => `unnest($${2 * at + 1}::text::${storedType(column)}[]) as ${column.name}`,
  );
  const filled = columns.map(
    (column, at) =>
      `coalesce(${column.name}, $${2 * at + 2}::text::${storedType(column)}) as ${column.name}`,
  );
  return `(select ${filled.join()} from (select ${sent.join()}) as sent) as given`;
}

function textOf({ type }: Column, value: unknown): string {
  return type === 'json' ? JSON.stringify(value) : String(value);
}

const NEEDS_ESCAPE = /["\\]/;

function quoted(text: string): string {
  return `"${NEEDS_ESCAPE.test(text) ? text.replace(/["\\]/g, '\\$&') : text}"`;
}

function arrayText(column: Column, rows: readonly Fields[]): string {
  const { key } = column;
  const isText = storedType(column) === 'text';
  const elements = rows.map(({ [key]: value }) => {
    if (value == null) return 'null';
    return isText ? quoted(textOf(column, value)) : value;
  });
  return `{${elements.join()}}`;
}

function isConstant({ key }: Column, rows: readonly Fields[]): boolean {
  const first = rows[0]?.[key];
  for (const row of rows) if (row[key] !== first) return false;
  return true;
}

/** The first column is always sent whole, and so sets the number of rows. */
export function givenParams(columns: readonly Column[], given: readonly object[]): unknown[] {
  const rows = given as readonly Fields[];
  return columns.flatMap((column, at) => {
    if (at === 0 || !isConstant(column, rows)) return [arrayText(column, rows), null];
    const value = rows[0]?.[column.key];
    return ['{}', value == null ? null : textOf(column, value)];
  });
}

export interface RowStatement<Row> {
  /** Reads the rows at once. There is no statement for no rows. */
  (rows: readonly Row[]): Query | undefined;
  /** The fields that it takes from a row. */
  readonly keys: ReadonlySet<string>;
}

/**
 * A statement that is written by hand. `given('bag_id int, state text')` stands for the rows, and each
 * column comes from the field of that name in camel case.
 */
export function forRows<Row extends object>(
  write: (given: (columns: string) => string) => string,
): RowStatement<Row> {
  let columns: Column[] = [];
  const sql = write((list) => {
    columns = list.split(',').map((entry) => {
      const [name = '', type = ''] = entry.trim().split(' ');
      return { key: toCamelCase(name), name, type };
    });
    return givenText(columns);
  });
  const bind = (rows: readonly Row[]): Query | undefined =>
    rows.length > 0 ? { sql, params: givenParams(columns, rows) } : undefined;
  return Object.assign(bind, { keys: new Set(columns.map(({ key }) => key)) });
}
