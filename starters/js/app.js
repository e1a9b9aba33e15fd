/** @param {number} n */
function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

/**
 * Called once for each row of inputs.csv. It returns JSON, and the same JSON on every host.
 *
 * @param {{ start: number, end: number }} input
 * @param {import('./tabgrid.js').AppTask<{ next: number, primes: number }>} task
 */
export default async function run({ start, end }, task) {
  // When a volunteer leaves, another carries on from the last checkpoint.
  let { next, primes } = task.restored ?? { next: start, primes: 0 };
  console.log(`Counting from ${next} to ${end}`);
  while (next < end) {
    if (isPrime(next)) primes++;
    next++;
    await task.checkpoint({ next, primes }, (next - start) / (end - start));
  }
  return { primes };
}
