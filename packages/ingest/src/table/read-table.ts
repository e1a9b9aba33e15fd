import { type Limits, Refusal } from '@tabgrid/core';
import { fits, isCostName, type TaskInput, tooLarge } from '../task-input.ts';
import { isNamed, type WorkflowColumn } from '../workflow-ids.ts';
import { Column } from './column.ts';
import { findHeader, type Header } from './header.ts';
import { isRemark, type Row, type Table } from './row.ts';
import { checkFirstRow, checkLastRow, checkShape } from './stray-rows.ts';

/** Reads the table twice, since a column's last cell can decide the type of its first. */
export async function* readTable(
  table: Table,
  limits: Limits,
): AsyncGenerator<Iterable<TaskInput>> {
  const header = await findHeader(table);
  if (!header) return;
  const columns = await survey(table, header, limits);
  const settled = new Set(columns.flatMap((column) => column.proven));
  const fields = columns
    .map((column, at) => ({
      at,
      name: column.name,
      key: JSON.stringify(column.name),
      isCost: isCostName(column.name),
      read: column.reader(settled),
    }))
    .filter(({ name }) => name !== '');

  function* inputsOf(rows: Row[]): Generator<TaskInput> {
    for (const { number, cells } of rows) {
      let cost = 1;
      let members = '';
      for (const { at, key, isCost, read } of fields) {
        const value = read(cells[at] ?? '');
        if (isCost && typeof value === 'number') cost = value;
        members += `${members && ','}${key}:${JSON.stringify(value)}`;
      }
      const json = `{${members}}`;
      if (!fits(json, limits)) throw tooLarge(`${table.name}, row ${number}`, limits);
      yield { json, cost };
    }
  }
  for await (const rows of bodyOf(table, header)) yield inputsOf(rows);
}

async function* bodyOf(table: Table, { number, names }: Header): AsyncGenerator<Row[]> {
  for await (const rows of table.rows()) {
    yield rows.filter((row) => row.number > number && !isRemark(row, names.length));
  }
}

function positionOf({ names }: Header, column: WorkflowColumn): number {
  return names.findIndex((name) => isNamed(name, column));
}

async function survey(table: Table, header: Header, limits: Limits): Promise<Column[]> {
  const [idAt, afterAt] = [positionOf(header, 'id'), positionOf(header, 'after')];
  const linked = idAt >= 0 && afterAt >= 0 ? [idAt, afterAt] : [];
  const columns = header.names.map((name, at) => new Column(name, table, linked.includes(at)));
  let first: Row | undefined;
  let above: Row | undefined;
  let last: Row | undefined;
  let count = 0;
  for await (const rows of bodyOf(table, header)) {
    for (const row of rows) {
      checkShape(row, header.names, table.sparse, table.name);
      let chars = 0;
      for (let at = 0; at < columns.length; at++) {
        const cell = row.cells[at] ?? '';
        chars += cell.length;
        if (chars > limits.inputBytes) throw tooLarge(`${table.name}, row ${row.number}`, limits);
        columns[at]?.see(cell.trim(), row.number);
      }
      first ??= row;
      above = last;
      last = row;
    }
    count += rows.length;
    if (count > limits.tasksPerBag) {
      const what = `${table.name}: the number of tasks`;
      throw Refusal.overLimit(what, 'tasksPerBag', limits.tasksPerBag);
    }
  }
  if (first) checkFirstRow(first, columns);
  // A last row that has parents is a workflow's task, even if it is called "total".
  const isChild = linked.length > 0 && last?.cells[afterAt];
  if (last && above && !isChild) checkLastRow(last, above, columns, table.name);
  return columns;
}
