import { Refusal, writeValue } from '@tabgrid/core';
import { Costs, isCostName } from '../costs.ts';
import type { Rules } from '../rules.ts';
import { fits, type TaskInput, tooLarge } from '../task-input.ts';
import { isNamed, type WorkflowColumn } from '../workflow-ids.ts';
import { type CellReader, Column } from './column.ts';
import { findHeader, type Header } from './header.ts';
import { isRemark, type Row, type Table } from './row.ts';
import { checkFirstRow, checkLastRow, checkShape } from './stray-rows.ts';

interface Field {
  at: number;
  name: string;
  key: string;
  read: CellReader;
}

function markOf({ marks }: Row, at: number): boolean | undefined {
  return marks && at < marks.length ? marks[at] : false;
}

const cellOf = (row: Row, { at, read }: Field): ReturnType<CellReader> =>
  read(row.cells[at] ?? '', markOf(row, at), row.number);

/** Reads the table more than once, since a column's last cell can decide the type of its first. */
export async function* readTable(table: Table, rules: Rules): AsyncGenerator<Iterable<TaskInput>> {
  const header = await findHeader(table, rules);
  if (!header) return;
  rules.checkNames(header.names.filter(Boolean), table.name);
  const columns = await survey(table, header, rules);
  const hasBareValues = columns.some((column) => column.hasBareValues);
  const settled = new Set(columns.flatMap((column) => column.proven(hasBareValues)));
  const conventions = { settled, hasBareValues, note: (sentence: string) => rules.note(sentence) };
  const fields = columns.flatMap((column, at): Field[] => {
    const { name } = column;
    return name === ''
      ? []
      : [{ at, name, key: JSON.stringify(name), read: column.reader(conventions) }];
  });

  const costs = new Costs(rules);
  const costFields = fields.filter(({ name }) => isCostName(name) && rules.wishes.cost !== false);
  for await (const rows of costFields.length > 0 ? bodyOf(table, header) : []) {
    for (const row of rows) costs.see(costFields.map((field) => [field.name, cellOf(row, field)]));
  }
  const costOf = costs.decide();

  function* inputsOf(rows: Row[]): Generator<TaskInput> {
    for (const row of rows) {
      let cost = 1;
      let members = '';
      for (const field of fields) {
        const value = cellOf(row, field);
        if (field === costFields[0]) cost = costOf(value);
        members += `${members && ','}${field.key}:${writeValue(value)}`;
      }
      const json = `{${members}}`;
      if (!fits(json, rules.limits))
        throw tooLarge(`${table.name}, row ${row.number}`, rules.limits);
      yield { json, cost };
    }
  }
  for await (const rows of bodyOf(table, header)) yield inputsOf(rows);
}

async function* bodyOf(table: Table, { number, names }: Header): AsyncGenerator<Row[]> {
  for await (const rows of table.rows()) {
    yield rows.filter((row) => row.number > number && !isRemark(row, names.length, table));
  }
}

function positionOf({ names }: Header, column: WorkflowColumn): number {
  return names.findIndex((name) => isNamed(name, column));
}

async function survey(table: Table, header: Header, rules: Rules): Promise<Column[]> {
  const { limits } = rules;
  const { names, hasLabels } = header;
  const columns = names.map(
    (name, at) =>
      new Column(name, table, rules.typeOf(name) ?? (at === 0 && hasLabels ? 'labels' : undefined)),
  );
  const [idAt, afterAt] = [positionOf(header, 'id'), positionOf(header, 'after')];
  const mayLink = idAt >= 0 && afterAt >= 0 && rules.wishes.workflow !== false;
  // Until the last row, these two columns may as well be plain data.
  const asIds = names.map((name, at) =>
    mayLink && (at === idAt || at === afterAt) && !rules.typeOf(name)
      ? new Column(name, table, 'ids')
      : undefined,
  );
  let first: Row | undefined;
  let above: Row | undefined;
  let last: Row | undefined;
  let count = 0;
  for await (const rows of bodyOf(table, header)) {
    for (const row of rows) {
      checkShape(row, names, table);
      let chars = 0;
      for (let at = 0; at < columns.length; at++) {
        const cell = row.cells[at] ?? '';
        chars += cell.length;
        if (chars > limits.inputBytes) throw tooLarge(`${table.name}, row ${row.number}`, limits);
        columns[at]?.see(cell.trim(), markOf(row, at), row.number);
        asIds[at]?.see(cell.trim(), false, row.number);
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
  const isLinked = mayLink && columns[afterAt]?.numberCount !== count;
  const chosen = isLinked ? columns.map((column, at) => asIds[at] ?? column) : columns;
  if (first && header.number > 0) checkFirstRow(first, chosen);
  // A last row that has parents is a workflow's task, even if it is called "total".
  const isChild = isLinked && last?.cells[afterAt];
  if (last && above && !isChild) checkLastRow(last, above, chosen, table.name);
  return chosen;
}
