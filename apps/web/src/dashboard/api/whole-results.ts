import { type BagStatus, type ResultFormat, RowCount } from '@tabgrid/core';
import { request, send } from './request.ts';

/** The export at `path`, if every finished row came. A browser would save a part without a word. */
export async function wholeResults(
  bagId: number,
  format: ResultFormat,
  path: string,
): Promise<Blob> {
  const { tasks } = await request<BagStatus>('GET', `/bags/${bagId}`);
  const count = new RowCount(bagId, format, tasks.done + tasks.failed);
  const decoder = new TextDecoder();
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      count.add(decoder.decode(chunk, { stream: true }));
      controller.enqueue(chunk);
    },
  });
  const { body } = await send('GET', path);
  const blob = await new Response(body?.pipeThrough(counting)).blob().catch(() => undefined);
  if (blob && !count.shortfall) return blob;
  throw new Error(count.shortfall ?? 'The download broke off. Fetch the results again.');
}
