// A fixed amount of arithmetic, so that time which the processor spends elsewhere is time lost.

/** JavaScript source. Each turn depends on the one before, and the answer on all of them. */
export const CHURN = `function churn(bits, turns) {
  // Or V8 keeps a number that has lived across an await boxed, all through the loop.
  bits |= 0;
  for (let turn = 0; turn < turns; turn++) {
    bits = (Math.imul(bits ^ (bits >>> 15), 1664525) + 1013904223) | 0;
  }
  return bits;
}`;

/** JavaScript source. In slices, as real work is in functions that the engine has time to compile. */
export function taskOf(turns: number): string {
  return `${CHURN}
function run({ n }) {
  for (let slice = 0; slice < 100; slice++) n = churn(n, ${Math.round(turns / 100)});
  return n;
}`;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The most turns of `churn` in a millisecond of processor time, which other load does not shorten. */
export function turnsPerMs(): number {
  const turns = 5_000_000;
  const churn = new Function(`return ${CHURN}`)();
  const timesMs = Array.from({ length: 20 }, (_, round) => {
    const startMs = cpuMs();
    churn(round, turns);
    return cpuMs() - startMs;
  });
  return turns / Math.min(...timesMs);
}
