/** Reads what follows the colon in a name such as `ftsa:3,2`, if it is `count` whole numbers. */
export function readParameters(text: string, count: number): number[] | undefined {
  const parts = text.split(',');
  const wellFormed = parts.length === count && parts.every((part) => /^\s*\d+\s*$/.test(part));
  return wellFormed ? parts.map(Number) : undefined;
}
