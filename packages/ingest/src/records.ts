// Inputs whose values have types of their own: JSON, Parquet and the rows of a request.
import {
  inOrder,
  isNumeric,
  isWrittenObject,
  Numeral,
  nestsDeeperThan,
  Refusal,
  showValue,
  type Written,
  writeValue,
} from '@tabgrid/core';
import { Costs, isCostName } from './costs.ts';
import { notOfType, valueAs } from './declared.ts';
import { asFloat, isFraction } from './numbers.ts';
import type { Rules } from './rules.ts';
import { fits, quote, type TaskInput, tooLarge } from './task-input.ts';

export interface InputRecord {
  value: Written;
  /** Its place, for a message. */
  where: string;
}

/** Reads from the top, anew on each call. */
export type Records = () => AsyncIterable<InputRecord[]> | Iterable<InputRecord[]>;

type Cells = [name: string, value: Written][];

/** Rows with keys of their own would otherwise fill the memory. */
const REMEMBERED_NAMES = 10_000;

function cellsOf({ value, where }: InputRecord, rules: Rules): Cells {
  if (!isWrittenObject(value)) return [];
  return Object.entries(value).map(([name, cell]) => {
    const type = rules.typeOf(name);
    const typed = type ? valueAs(type, cell) : cell;
    if (typed !== undefined || !type) return [name, typed ?? null];
    const text = typeof cell === 'string' ? cell : showValue(cell);
    throw new Refusal(`${where}, key ${quote(name)}: ${notOfType(name, type, text)}.`);
  });
}

/** People write a count as `1e6`, and no program writes a float so. */
function wholeIfMeant(value: number | Numeral): number | Numeral {
  const isCount = value instanceof Numeral && !value.text.includes('.');
  return isCount && Number.isSafeInteger(Number(value)) && Number(value) !== 0
    ? Number(value)
    : value;
}

/** Reads the records twice, since a key's last value can decide the type of its first. */
export async function* readRecords(
  records: Records,
  source: string,
  rules: Rules,
): AsyncGenerator<TaskInput[]> {
  const { limits } = rules;
  const costs = new Costs(rules);
  /** Whether each key holds a fraction. A record that is no object goes under undefined. */
  const fractions = new Map<string | undefined, boolean>();
  let count = 0;
  for await (const some of records()) {
    for (const record of some) {
      if (nestsDeeperThan(record.value, limits.nestingDepth)) {
        const what = `${record.where}: the input's nesting`;
        throw Refusal.overLimit(what, 'nestingDepth', limits.nestingDepth);
      }
      const cells = cellsOf(record, rules);
      costs.see(cells.filter(([name]) => isCostName(name)));
      for (const [name, cell] of [...cells, [undefined, record.value] as const]) {
        if (fractions.get(name) || (!fractions.has(name) && fractions.size >= REMEMBERED_NAMES))
          continue;
        fractions.set(name, isNumeric(cell) && isFraction(cell));
      }
    }
    count += some.length;
    if (count > limits.tasksPerBag) {
      throw Refusal.overLimit(`${source}: the number of tasks`, 'tasksPerBag', limits.tasksPerBag);
    }
  }
  if (count > 0)
    rules.checkNames(
      [...fractions.keys()].filter((name) => name !== undefined),
      source,
    );

  const costOf = costs.decide();
  const uniform = (cell: Written, name?: string): Written => {
    if (!isNumeric(cell) || (name !== undefined && rules.typeOf(name))) return cell;
    return fractions.get(name) ? asFloat(cell) : wholeIfMeant(cell);
  };
  for await (const some of records()) {
    yield some.map((record) => {
      const cells: Cells = cellsOf(record, rules).map(([name, cell]) => [
        name,
        uniform(cell, name),
      ]);
      const json = writeValue(cells.length > 0 ? inOrder(cells) : uniform(record.value));
      if (!fits(json, limits)) throw tooLarge(record.where, limits);
      return { json, cost: costOf(cells.find(([name]) => isCostName(name))?.[1]) };
    });
  }
}
