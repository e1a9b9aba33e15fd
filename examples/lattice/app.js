// Gauss's circle problem: how many points of the integer lattice lie within `radius` of the origin.
import { rowsOnCpu } from './cpu.js';
import { compile, rowsOnGpu } from './gpu.js';

const BAND = 1024;
/** Beyond this, a sum of two squares overflows the kernel's 32 bits. */
const MAX_RADIUS = 46_340;

/** A worker compiles the kernel once, for all of its tasks. */
export const setup = compile;

export default async function run({ radius }, task) {
  if (!Number.isInteger(radius) || radius < 0 || radius > MAX_RADIUS) {
    throw new Error(`radius must be a whole number from 0 to ${MAX_RADIUS}, not ${radius}.`);
  }
  let { y, quadrant } = task.restored ?? { y: 0, quadrant: 0 };
  while (y <= radius) {
    const rows = await rowsOnGpu(task.shared, radius, y, BAND);
    // Drivers have bugs, so one row of each band is counted again by the twin.
    const sample = Math.floor(task.random() * Math.min(BAND, radius + 1 - y));
    const [expected] = rowsOnCpu(radius, y + sample, 1);
    if (rows[sample] !== expected) {
      throw new Error(`Row ${y + sample}: the GPU counted ${rows[sample]}, the CPU ${expected}.`);
    }
    quadrant += rows.reduce((sum, count) => sum + count, 0);
    y += BAND;
    await task.checkpoint({ y, quadrant }, Math.min(1, y / (radius + 1)));
  }
  return { points: 4 * quadrant + 1 };
}
