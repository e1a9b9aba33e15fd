// Site percolation on the square lattice. Sites open in a random order until a path of open sites
// joins the top row to the bottom one. The share that is open by then estimates the threshold.

function openUntilCrossed(size, random) {
  const sites = size * size;
  const [top, bottom] = [sites, sites + 1];
  // A closed site is -1. An open one points towards the root of its cluster.
  const parent = new Int32Array(sites + 2).fill(-1);
  parent.set([top, bottom], top);
  const rootOf = (site) => {
    let at = site;
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  };
  const closed = Int32Array.from({ length: sites }, (_, site) => site);

  for (let open = 1; ; open++) {
    const left = sites - open + 1;
    const pick = Math.floor(random() * left);
    const site = closed[pick];
    closed[pick] = closed[left - 1];
    parent[site] = site;
    const column = site % size;
    for (const other of [
      site < size ? top : site - size,
      site >= sites - size ? bottom : site + size,
      column > 0 ? site - 1 : site,
      column < size - 1 ? site + 1 : site,
    ]) {
      if (parent[other] >= 0) parent[rootOf(site)] = rootOf(other);
    }
    if (rootOf(top) === rootOf(bottom)) return open / (sites + 1);
  }
}

export default function run({ size, lattices = 100 }, task) {
  let sum = 0;
  for (let each = 0; each < lattices; each++) sum += openUntilCrossed(size, () => task.random());
  return { threshold: sum / lattices };
}
