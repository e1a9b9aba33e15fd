import { type ResultFormat, RowCount } from '@tabgrid/core';
import { api } from './client.ts';

/** A bag's export. It throws if rows are missing, since a browser would silently save a part. */
export async function wholeResults(
  bagId: number,
  format: ResultFormat,
  provenance: boolean,
): Promise<Blob> {
  const { tasks } = await api.getBag({ id: bagId });
  const count = new RowCount(bagId, format, tasks.done + tasks.failed);
  const decoder = new TextDecoder();
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      count.add(decoder.decode(chunk, { stream: true }));
      controller.enqueue(chunk);
    },
  });
  const { body } = await api.downloadResults({ id: bagId, format, provenance });
  const blob = await new Response(body?.pipeThrough(counting)).blob().catch(() => undefined);
  if (blob && !count.shortfall) return blob;
  throw new Error(count.shortfall ?? 'The download broke off. Fetch the results again.');
}
