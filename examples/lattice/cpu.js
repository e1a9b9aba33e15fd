/** For each of `count` rows from `firstY`, the points with x > 0 that are within `radius`. */
export function rowsOnCpu(radius, firstY, count) {
  return Uint32Array.from({ length: count }, (_, row) => {
    const y = firstY + row;
    let inside = 0;
    for (let x = 1; x <= radius; x++) if (x * x + y * y <= radius * radius) inside++;
    return inside;
  });
}
