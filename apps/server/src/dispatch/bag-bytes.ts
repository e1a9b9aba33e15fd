// What hosts have returned for a bag. A bag that outgrows its limit is paused, which loses nothing.
import { type BagStatus, type Limits, overLimit, type Report } from '@tabgrid/core';
import { sum } from 'd3-array';
import type { BagRow } from '../store/working-set.ts';

export function returnedBytesOf(report: Report): number {
  if (report.outcome === 'released') return 0;
  const logBytes = Buffer.byteLength(report.log ?? '');
  if (report.outcome === 'error') return logBytes + Buffer.byteLength(JSON.stringify(report.error));
  const fileBytes = sum(report.files ?? [], (file) => file.sizeBytes);
  return logBytes + Buffer.byteLength(report.output) + fileBytes;
}

export function isFull(bag: BagRow, limits: Limits): boolean {
  return bag.returnedBytes > limits.bagResultBytes;
}

export function fullBagNotice(
  bag: BagRow,
  { bagResultBytes }: Limits,
): BagStatus['notices'][number] {
  const fault = overLimit(
    'The size of the outputs, files and logs',
    'bagResultBytes',
    bagResultBytes,
  );
  const remedy = `Start the server with a higher --limit, and then resume bag ${bag.id}.`;
  return { kind: 'full', message: `${fault}, so the bag is paused. ${remedy}` };
}
