import { sum } from 'd3-array';
import type { Manifest } from '../backup/manifest.ts';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export function contentsOf({ tables, files }: Manifest): string {
  const rows = sum(tables, (table) => table.rows);
  return `${counted(rows, 'row')} and ${counted(files, 'file')}`;
}
