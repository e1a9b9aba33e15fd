// How the results are filtered, sorted, grouped and plotted. It is kept in the address, so that it
// survives Back and can be sent to a colleague.
import type { RowFilter } from '@tabgrid/core';
import { useCallback, useMemo } from 'react';
import { useSearchParams } from 'wouter';

export interface Sort {
  column: string;
  descending: boolean;
}

export interface Choices {
  where: RowFilter[];
  sort?: Sort;
  by: string[];
  /** Empty for the default. */
  x: string;
  y: string;
  colour: string;
  logX: boolean;
  logY: boolean;
  heat: boolean;
}

const FILTER = /^(=|!=|<=?|>=?|contains) (.*)$/s;

function read(search: URLSearchParams): Choices {
  const tests = search.getAll('is');
  const where = search.getAll('where').flatMap((column, at) => {
    const [, is, value] = FILTER.exec(tests[at] ?? '') ?? [];
    return value === undefined ? [] : { column, is: is as RowFilter['is'], value };
  });
  const column = search.get('sort');
  return {
    where,
    sort: column ? { column, descending: search.has('down') } : undefined,
    by: search.getAll('by'),
    x: search.get('x') ?? '',
    y: search.get('y') ?? '',
    colour: search.get('colour') ?? '',
    logX: search.has('logX'),
    logY: search.has('logY'),
    heat: search.has('heat'),
  };
}

function write({ where, sort, by, ...plot }: Choices): URLSearchParams {
  const single = Object.entries({ ...plot, sort: sort?.column, down: sort?.descending });
  return new URLSearchParams([
    ...where.flatMap(({ column, is, value }) => [
      ['where', column],
      ['is', `${is} ${value}`],
    ]),
    ...by.map((column) => ['by', column]),
    ...single.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  ]);
}

export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [search, setSearch] = useSearchParams();
  const choose = useCallback(
    (change: Partial<Choices>) =>
      setSearch((old) => write({ ...read(old), ...change }), { replace: true }),
    [setSearch],
  );
  return [useMemo(() => read(search), [search]), choose];
}
