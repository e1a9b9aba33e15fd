import { countOf } from '@tabgrid/core';
import type { Manifest } from '@tabgrid/server/features/backup/manifest.ts';
import { sum } from 'd3-array';

export function contentsOf({ tables, files }: Manifest): string {
  const rows = sum(tables, (table) => table.rows);
  return `${countOf(rows, 'row')} and ${countOf(files, 'file')}`;
}

const LISTED_HASHES = 5;

export function lostOf({ lost }: Manifest): string {
  const listed = lost.slice(0, LISTED_HASHES).join(', ');
  return `${countOf(lost.length, 'file')} (${listed}${lost.length > LISTED_HASHES ? ', …' : ''})`;
}
