import { Refusal } from '@tabgrid/core';
import { quote } from '../task-input.ts';
import type { Column } from './column.ts';
import { pointNumber } from './notations.ts';
import { filledCount, isFilled, type Row, type Table } from './row.ts';

// Rows that people put in a table but do not mean as tasks. Each is refused rather than dropped,
// since any of them could be a task after all.

const TOTAL = /^(?:(?:grand |sub-?)?totals?|totale|totaal|gesamt|summe|итого|合计|合計)\s*:?$/i;
const SUMMARY = /^(?:sum|mean|average|avg)\s*:?$/i;

/** Checks a row below the header against the header. */
export function checkShape(row: Row, names: string[], { name: table, isWorkbook }: Table): void {
  const { cells } = row;
  const refuse = (advice: string): Refusal => new Refusal(`${table}, row ${row.number}${advice}.`);
  if (row.fault) throw refuse(row.fault);
  if (cells.length < names.length && !isWorkbook) {
    throw refuse(
      `, column ${quote(names[cells.length] ?? '')}: the row ends after ${cells.length} of ` +
        `${names.length} cells. Give it a cell for each column, or delete it`,
    );
  }
  for (let at = 0; at < cells.length; at++) {
    if (names[at] || !cells[at]) continue;
    throw refuse(
      `, column ${at + 1}: ${quote(cells[at] ?? '')} has no name in the header. ` +
        `Name the column${isWorkbook ? '' : ', put quotes around a cell that holds the separator, or give --delimiter'}`,
    );
  }
  if (cells[0]?.startsWith('# ') && (isWorkbook || !row.marks?.[0])) {
    throw refuse(' may be a comment or a task. Delete the row, or the space after its #');
  }
  if (names.length > 1 && names.every((name, at) => name === cells[at])) {
    throw refuse(' repeats the header. Delete it');
  }
}

/** Refuses a row of units, or a second row of names, above columns of numbers. */
export function checkFirstRow(row: Row, columns: Column[]): void {
  if (row.cells.some((cell) => /^[+-]?\d/.test(cell))) return;
  for (const [at, column] of columns.entries()) {
    const cell = row.cells[at] ?? '';
    const alone = column.wordCount === 1 && column.firstWord?.row === row.number;
    if (column.numberCount < 2 || !(alone || cell === '-') || /^[a-z]+\d+$/i.test(cell)) continue;
    throw new Refusal(
      `${column.where(row.number)}: ${quote(cell)} stands above numbers, like a unit or a second ` +
        'header. Keep one row of names, and delete the other.',
    );
  }
}

/** Refuses a row of totals or a footnote. */
export function checkLastRow(row: Row, above: Row, columns: Column[], table: string): void {
  const label = row.cells.find(isFilled) ?? '';
  const sumsUp = columns.some(({ sum, numberCount }, at) => {
    const value = Number(pointNumber(row.cells[at] ?? ''));
    return value && numberCount > 2 && Math.abs(sum / value - 2) < 1e-9;
  });
  const amongNumbers = columns.some(
    ({ firstWord, numberCount }) => firstWord?.row === row.number && numberCount > 0,
  );
  const unlabelled = row.cells[0] === '' && above.cells[0] !== '';
  const hasNumbers = columns.some(({ numberCount }) => numberCount > 0);
  if (
    (TOTAL.test(label) && hasNumbers) ||
    (SUMMARY.test(label) && (sumsUp || amongNumbers)) ||
    (unlabelled && sumsUp)
  ) {
    throw new Refusal(
      `${table}, row ${row.number} looks like a row of totals. Delete it, or move it up if it is a task.`,
    );
  }
  const setOff = row.number > above.number + 1 || amongNumbers;
  if (setOff && filledCount(row) === 1 && filledCount(above) > 1 && /\p{L}{2}/u.test(label)) {
    throw new Refusal(
      `${table}, row ${row.number}: ${quote(label)} looks like a note under the table. Delete it.`,
    );
  }
}
