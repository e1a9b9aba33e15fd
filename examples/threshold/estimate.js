// The reduce: the mean over the replicates of the largest lattice.
export default function reduce(_, task) {
  const size = Math.max(...task.parentRows.map(({ input }) => input.size));
  const rows = task.parentRows.filter(({ input }) => input.size === size);
  const threshold = rows.reduce((sum, { output }) => sum + output.threshold, 0) / rows.length;
  return { size, replicates: rows.length, threshold };
}
