// Counts the ways to place n queens on an n × n board so that none attacks another,
// given the columns (from 0) of the queens in the first two rows.
type Input = { n: number; first: number; second: number };
type State = { third: number; solutions: number };
type Task = { restored?: State; checkpoint(state: State, progress?: number): Promise<void> };

export default async function run(input: Input, task: Task): Promise<{ solutions: number }> {
  const { n, first, second } = input;
  if (n < 3 || n > 30) throw new RangeError(`n must be from 3 to 30, not ${n}`);

  let { third, solutions } = task.restored ?? { third: 0, solutions: 0 };
  while (third < n) {
    solutions += countCompletions(n, [first, second, third++]);
    await task.checkpoint({ third, solutions }, third / n);
  }
  return { solutions };
}

function countCompletions(n: number, placed: number[]): number {
  const full = 2 ** n - 1;

  // One bit for each square of this row that is attacked from above, or along a diagonal.
  function search(row: number, above: number, left: number, right: number): number {
    if (row === n) return 1;
    let free = full & ~(above | left | right);
    if (row < placed.length) free &= 1 << placed[row];
    let count = 0;
    while (free !== 0) {
      const queen = free & -free;
      free ^= queen;
      count += search(row + 1, above | queen, (left | queen) << 1, (right | queen) >>> 1);
    }
    return count;
  }

  return search(0, 0, 0, 0);
}
