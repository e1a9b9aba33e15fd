import { extent, median } from 'd3-array';

/** The median, and in brackets the least and the most. */
export function spread(values: number[], digits: number, unit = ''): string {
  const [middle, least, most] = [median(values), ...extent(values)].map((v) => v?.toFixed(digits));
  return `${middle}${unit} (${least} to ${most})`;
}
