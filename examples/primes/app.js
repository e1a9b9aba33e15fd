// Counts the primes in [from, to) with a segmented sieve of Eratosthenes.
const SEGMENT = 2 ** 18;
const SIDE = 60;

export default async function run({ from, to }, task) {
  const divisors = primesUpTo(Math.floor(Math.sqrt(to)));
  let { next, count } = task.restored ?? { next: Math.max(from, 2), count: 0 };
  while (next < to) {
    const end = Math.min(next + SEGMENT, to);
    const composite = sieve(next, end, divisors);
    count += countUnmarked(composite);
    task.preview(() => picture(composite));
    next = end;
    await task.checkpoint({ next, count }, (next - from) / (to - from));
  }
  return { count };
}

function sieve(start, end, divisors) {
  const composite = new Uint8Array(end - start);
  for (const p of divisors) {
    const first = Math.max(p * p, Math.ceil(start / p) * p) - start;
    for (let i = first; i < composite.length; i += p) composite[i] = 1;
  }
  return composite;
}

function countUnmarked(composite) {
  let count = composite.length;
  for (let i = 0; i < composite.length; i++) count -= composite[i];
  return count;
}

/** The segment's first numbers, row by row, with the primes lit. They fall in stripes. */
function picture(composite) {
  const values = Uint8Array.from({ length: SIDE * SIDE }, (_, i) => composite[i] === 0);
  return { width: SIDE, height: SIDE, values };
}

function primesUpTo(limit) {
  const composite = new Uint8Array(limit + 1);
  const primes = [];
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = 1;
  }
  return primes;
}
