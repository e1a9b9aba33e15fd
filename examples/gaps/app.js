// The gaps between primes. A task with no parents scans a range, and one with parents joins theirs.
import { join } from './join.js';

const BLOCK = 1_000_000;

/** A summary of the primes from `from` up to `to`. */
function scan(from, to) {
  const composite = new Uint8Array(to - from);
  for (let factor = 2; factor * factor < to; factor++) {
    const first = Math.max(factor, Math.ceil(from / factor)) * factor;
    for (let n = first; n < to; n += factor) composite[n - from] = 1;
  }
  const found = { first: 0, last: 0, count: 0, gap: 0, gapAfter: 0 };
  for (let n = Math.max(2, from); n < to; n++) {
    if (composite[n - from]) continue;
    if (found.count++ === 0) found.first = n;
    else if (n - found.last > found.gap) [found.gap, found.gapAfter] = [n - found.last, found.last];
    found.last = n;
  }
  return found;
}

export default async function run({ from, to }, task) {
  const parts = Object.values(task.parents);
  if (parts.length > 0) return join(parts);

  const blocks = task.restored ?? [];
  for (let at = from + blocks.length * BLOCK; at < to; at += BLOCK) {
    const end = Math.min(to, at + BLOCK);
    blocks.push(scan(at, end));
    await task.checkpoint(blocks, (end - from) / (to - from));
  }
  return join(blocks);
}
