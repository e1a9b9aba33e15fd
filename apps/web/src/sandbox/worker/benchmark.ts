import { realMs } from './real-time.ts';

const ROUNDS = 12;
const ITERATIONS = 500_000;
/** What a round takes on the reference core, whose speed is 1. */
const REFERENCE_MS = 4.2;

/** Integer, floating-point and memory work, in which each operation depends on the one before. */
function round(table: Float64Array): void {
  let bits = 1;
  let sum = 0;
  for (let i = 0; i < ITERATIONS; i++) {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    sum = Math.sqrt(sum + (table[bits >>> 20] ?? 0) + i);
    table[i & 4095] = sum;
  }
}

/** This core's speed. The best round counts, so neither warm-up nor a busy moment does. */
export function benchmark(): number {
  const table = new Float64Array(4096);
  let bestMs = Number.POSITIVE_INFINITY;
  for (let i = 0; i < ROUNDS; i++) {
    const startMs = realMs();
    round(table);
    const tookMs = realMs() - startMs;
    // A browser that coarsens its clock can say 0.
    if (tookMs > 0) bestMs = Math.min(bestMs, tookMs);
  }
  return Number.isFinite(bestMs) ? REFERENCE_MS / bestMs : 1;
}
