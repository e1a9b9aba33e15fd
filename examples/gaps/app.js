// The gaps between primes. A task with no parents scans a range, and one with parents joins theirs.
import { join } from './join.js';

const BLOCK = 1_000_000;

function primesIn(from, to) {
  const composite = new Uint8Array(to - from);
  for (let factor = 2; factor * factor < to; factor++) {
    const first = Math.max(factor, Math.ceil(from / factor)) * factor;
    for (let n = first; n < to; n += factor) composite[n - from] = 1;
  }
  const primes = [];
  for (let n = Math.max(2, from); n < to; n++) if (!composite[n - from]) primes.push(n);
  return primes;
}

export default async function run({ from, to }, task) {
  const parts = Object.values(task.parents);
  if (parts.length > 0) return join(parts);

  let { at, found } = task.restored ?? { at: from, found: [] };
  while (at < to) {
    const end = Math.min(to, at + BLOCK);
    const singles = primesIn(at, end).map((p) => ({
      first: p,
      last: p,
      count: 1,
      gap: 0,
      gapAfter: p,
    }));
    found = [join([...found, ...singles])];
    at = end;
    await task.checkpoint({ at, found }, (at - from) / (to - from));
  }
  return found[0];
}
