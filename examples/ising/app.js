// The two-dimensional Ising model at temperature t, sampled by the Metropolis algorithm.
export default async function run({ t, size = 32, sweeps = 20_000 }, task) {
  const sites = size * size;
  const warmUp = Math.floor(sweeps / 10);
  const state = task.restored ?? { spins: new Int8Array(sites).fill(1), done: 0, m: 0, m2: 0 };

  while (state.done < warmUp + sweeps) {
    // task.random() is saved with each checkpoint, so a resumed task draws the same numbers.
    const m = Math.abs(sweep(state.spins, size, t, task)) / sites;
    if (state.done++ >= warmUp) {
      state.m += m;
      state.m2 += m * m;
    }
    task.preview({ width: size, height: size, values: state.spins });
    await task.checkpoint(state, state.done / (warmUp + sweeps));
  }

  const magnetization = state.m / sweeps;
  const susceptibility = (sites / t) * (state.m2 / sweeps - magnetization ** 2);
  return { magnetization, susceptibility };
}

/** Offers every spin a flip, on a lattice that wraps around. Returns the sum of the spins. */
function sweep(spins, size, t, task) {
  const flipChance = { 2: Math.exp(-4 / t), 4: Math.exp(-8 / t) };
  let sum = 0;
  for (let y = 0; y < size; y++) {
    const row = y * size;
    const above = ((y + size - 1) % size) * size;
    const below = ((y + 1) % size) * size;
    for (let x = 0; x < size; x++) {
      const beside = spins[row + ((x + size - 1) % size)] + spins[row + ((x + 1) % size)];
      const agreement = spins[row + x] * (beside + spins[above + x] + spins[below + x]);
      if (agreement <= 0 || task.random() < flipChance[agreement]) spins[row + x] *= -1;
      sum += spins[row + x];
    }
  }
  return sum;
}
