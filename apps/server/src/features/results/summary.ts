// Groups all of a bag's results by some columns, and averages others.
import {
  type Cell,
  compareCells,
  Refusal,
  type RowFilter,
  type Summary,
  sideOf,
} from '@tabgrid/core';
import { quote } from '@tabgrid/ingest';
import { sum } from 'd3-array';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { findBag } from '../bags/find.ts';
import { Moments } from './statistics.ts';
import { allCells } from './table.ts';

const MAX_GROUPS = 10_000;
const MAX_COLUMNS = 50;
const MAX_KEY_CHARS = 2_000;

export interface SummaryQuery {
  by: string[];
  /** By default, the outputs that hold numbers. */
  of?: string[];
  where: RowFilter[];
}

interface Group {
  key: Cell[];
  rows: number;
  moments: Map<string, Moments>;
}

/** A name with no side is taken to be on the usual one. */
const onSide = (name: string, side: string): string =>
  /^(?:index$|(?:in|out)put(?:\.|$))/.test(name) ? name : `${side}.${name}`;

const figure = (count: number): string => count.toLocaleString('en-US');

function inKeyOrder(a: Group, b: Group): number {
  return a.key.reduce<number>(
    (order, cell, at) => order || compareCells(cell, b.key[at] ?? null),
    0,
  );
}

function groupFor(groups: Map<string, Group>, key: Cell[]): Group {
  const text = JSON.stringify(key);
  const group = groups.get(text) ?? { key, rows: 0, moments: new Map() };
  if (text.length > MAX_KEY_CHARS) throw new Refusal('These cells are too long to group by.');
  if (groups.set(text, group).size > MAX_GROUPS)
    throw new Refusal(`There are over ${figure(MAX_GROUPS)} groups. Group by fewer columns.`);
  return group;
}

export async function summarise(
  backend: Backend,
  bagId: number,
  query: SummaryQuery,
  signal: AbortSignal,
): Promise<Summary> {
  const bag = await findBag(backend.db, bagId);
  const by = query.by.map((name) => onSide(name, 'input'));
  const chosen = query.of?.map((name) => onSide(name, 'output'));
  const averaged = new Set(chosen);
  const unseen = new Set([...by, ...averaged]);
  const groups = new Map<string, Group>();
  const canAverage = (name: string, cell: Cell): boolean =>
    sideOf(name) === 'output' &&
    name !== 'index' &&
    !by.includes(name) &&
    ['number', 'boolean'].includes(typeof cell);
  let hasMore = false;

  for await (const page of allCells(backend, bag, query.where, signal)) {
    for (const cells of page) {
      const group = groupFor(
        groups,
        by.map((name) => cells.get(name) ?? null),
      );
      group.rows += 1;
      for (const [name, cell] of cells) {
        unseen.delete(name);
        if (!averaged.has(name)) {
          if (chosen || !canAverage(name, cell)) continue;
          hasMore ||= averaged.size === MAX_COLUMNS;
          if (hasMore) continue;
          averaged.add(name);
        }
        if (!group.moments.has(name)) group.moments.set(name, new Moments());
        group.moments.get(name)?.add(cell);
      }
    }
  }
  const [absent] = unseen;
  if (absent !== undefined && groups.size > 0 && query.where.length === 0)
    throw new Refusal(`No result of bag ${bagId} has the column ${quote(absent)}.`);

  const of = [...averaged];
  const summed = [...groups.values()].sort(inKeyOrder).map(({ key, rows, moments }) => ({
    key,
    rows,
    statistics: of.map((name) => (moments.get(name) ?? new Moments()).statistic),
  }));
  const notes = of.flatMap((name, at) => {
    const left = sum(summed, ({ rows, statistics }) => rows - (statistics[at]?.count ?? 0));
    return left > 0
      ? `Rows with no finite number under ${name}, which its means leave out: ${figure(left)}.`
      : [];
  });
  const rows = reduceIndexOf(bag) ?? bag.total;
  if (bag.done < rows)
    notes.unshift(
      `Rows that failed or have not ended, and so are in no group: ${figure(rows - bag.done)} of ${figure(rows)}.`,
    );
  if (hasMore)
    notes.push(`Only the first ${MAX_COLUMNS} outputs are averaged. Name the others to see them.`);
  return { by, of, groups: summed, notes };
}
