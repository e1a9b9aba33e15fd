import { sum } from 'd3-array';
import type { Manifest } from '../backup/manifest.ts';
import { countOf } from './bag-text.ts';

export function contentsOf({ tables, files }: Manifest): string {
  const rows = sum(tables, (table) => table.rows);
  return `${countOf(rows, 'row')} and ${countOf(files, 'file')}`;
}
