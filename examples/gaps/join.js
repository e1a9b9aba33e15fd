/** Joins the summaries of neighbouring ranges. The widest gap may lie between two of them. */
export function join(parts) {
  return parts
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.first - b.first)
    .reduce((left, right) => {
      const between = { gap: right.first - left.last, gapAfter: left.last };
      const { gap, gapAfter } = [left, between, right].reduce((a, b) => (b.gap > a.gap ? b : a));
      return {
        first: left.first,
        last: right.last,
        count: left.count + right.count,
        gap,
        gapAfter,
      };
    });
}
