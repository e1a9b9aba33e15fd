import type { AppTask, Preview } from '@tabgrid/core';
import { PICTURE_GAP_MS, PICTURE_SIDE, type Picture } from '../messages.ts';

/** A new task may draw sooner than the next picture is due, but tiny tasks do not each draw. */
const FIRST_GAP_MS = 100;

/** Up to `PICTURE_SIDE` positions, spread evenly over `count`. */
function spread(count: number, scale = Math.min(1, PICTURE_SIDE / count)): number[] {
  const length = Math.max(1, Math.round(count * scale));
  return Array.from({ length }, (_, at) => Math.floor(((at + 0.5) * count) / length));
}

/** From 0 for the least to 255 for the greatest. What is not a finite number is the least. */
function levelsOf(numbers: unknown[]): Uint8Array {
  const finite = numbers.filter(Number.isFinite) as number[];
  const [least, most] = [Math.min(...finite), Math.max(...finite)];
  return Uint8Array.from(numbers as number[], (value) => {
    if (!Number.isFinite(value)) return 0;
    return most > least ? Math.round(255 * ((value - least) / (most - least))) : 128;
  });
}

/** Reads only the numbers that it keeps, so a large picture costs no more than a small one. */
export function pictureOf(preview: Preview): Picture {
  if ('length' in preview) {
    if (preview.length < 1) throw new Error('the list is empty');
    const bytes = levelsOf(spread(preview.length).map((at) => preview[at]));
    return { kind: 'line', width: bytes.length, height: 1, bytes };
  }
  const { width, height } = preview;
  if (![width, height].every((side) => Number.isSafeInteger(side) && side > 0)) {
    throw new Error('width and height must be whole numbers above 0');
  }
  const [name, data, each] =
    'pixels' in preview ? ['pixels', preview.pixels, 4] : ['values', preview.values, 1];
  if (data?.length !== width * height * each) {
    throw new Error(`${name} must hold ${width * height * each} numbers, not ${data?.length ?? 0}`);
  }
  const scale = Math.min(1, PICTURE_SIDE / Math.max(width, height));
  const [columns, rows] = [spread(width, scale), spread(height, scale)];
  const kept: number[] = [];
  for (const y of rows) {
    for (const x of columns) {
      for (let part = 0; part < each; part++) kept.push(data[(y * width + x) * each + part] ?? 0);
    }
  }
  const size = { width: columns.length, height: rows.length };
  return each === 1
    ? { kind: 'map', ...size, bytes: levelsOf(kept) }
    : { kind: 'pixels', ...size, bytes: new Uint8Array(Uint8ClampedArray.from(kept)) };
}

/**
 * Makes each task's `task.preview`. It never throws: which calls are looked at depends on the
 * host's speed, so an error would not be repeatable.
 */
export function previewer(
  now: () => number,
): (show: (picture: Picture) => void) => AppTask['preview'] {
  let drawnAtMs = -Infinity;
  return (show) => {
    let dueAtMs = drawnAtMs + FIRST_GAP_MS;
    return (preview) => {
      if (now() < dueAtMs) return;
      try {
        const startMs = now();
        show(pictureOf(typeof preview === 'function' ? preview() : preview));
        drawnAtMs = now();
        // Drawing takes at most about a twentieth of the time.
        dueAtMs = drawnAtMs + Math.max(PICTURE_GAP_MS, 20 * (drawnAtMs - startMs));
      } catch (error) {
        dueAtMs = Infinity;
        console.warn(`task.preview shows nothing: ${(error as Error | null)?.message}`);
      }
    };
  };
}
