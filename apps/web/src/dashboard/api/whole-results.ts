import { NOTES_HEADER, notesIn, type ResultFormat, RowCount, rowsOfExport } from '@tabgrid/core';
import { api } from './client.ts';

export interface ExportChoice {
  format: ResultFormat;
  provenance: boolean;
  flatten: boolean;
  bom: boolean;
}

/** A bag's export. It throws if rows are missing, since a browser would silently save a part. */
export async function wholeResults(
  bagId: number,
  choice: ExportChoice,
): Promise<{ blob: Blob; notes: string[] }> {
  const bag = await api.getBag({ id: bagId });
  const count = new RowCount(bagId, choice.format, rowsOfExport(bag, choice));
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      count.add(chunk);
      controller.enqueue(chunk);
    },
  });
  const { body, headers } = await api.downloadResults({ id: bagId, ...choice });
  const blob = await new Response(body?.pipeThrough(counting)).blob().catch(() => undefined);
  if (blob && !count.shortfall) return { blob, notes: notesIn(headers.get(NOTES_HEADER)) };
  throw new Error(count.shortfall ?? 'The download broke off. Fetch the results again.');
}
