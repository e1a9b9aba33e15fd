import type { AppTask } from './tabgrid.js';

interface Input {
  start: number;
  end: number;
}

/** All that is needed to carry on. */
interface State {
  next: number;
  primes: number;
}

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

/** Called once for each row of inputs.csv. It returns JSON, and the same JSON on every host. */
export default async function run({ start, end }: Input, task: AppTask<State>) {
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
