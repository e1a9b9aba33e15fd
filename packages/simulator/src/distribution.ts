import { bisectRight } from 'd3-array';
import { randomExponential, randomWeibull } from 'd3-random';
import { z } from 'zod';

const Amount = z.number().min(0).max(1e9);
const Positive = Amount.positive();

const Quantiles = z
  .array(z.tuple([z.number(), Amount]))
  .min(2)
  .refine(
    (points) =>
      points[0]?.[0] === 0 &&
      points.at(-1)?.[0] === 1 &&
      points.every(([p], i) => p >= (points[i - 1]?.[0] ?? 0)),
    'the shares must rise from 0 to 1',
  );

export const Distribution = z.union(
  [
    Amount,
    z.strictObject({ uniform: z.tuple([Amount, Amount]) }),
    z.strictObject({ exponential: Positive }),
    z.strictObject({ weibull: z.tuple([Positive, Positive]) }),
    z.strictObject({ quantiles: Quantiles }),
    z.strictObject({ values: z.array(Amount).min(1) }),
  ],
  'expected a number, {"uniform": [low, high]}, {"exponential": mean}, {"weibull": [shape, scale]}, {"quantiles": [[0, value], ..., [1, value]]} or {"values": [...]}, with nothing negative',
);
export type Distribution = z.infer<typeof Distribution>;

export type Random = () => number;

function interpolate(points: readonly (readonly [number, number])[], share: number): number {
  const next = Math.min(
    bisectRight(
      points.map(([p]) => p),
      share,
    ),
    points.length - 1,
  );
  const [[p0, low] = [0, 0], [p1, high] = [1, 0]] = [points[next - 1], points[next]];
  return low + ((high - low) * (share - p0)) / (p1 - p0);
}

/** `nth` chooses among listed values, which are taken in turn. */
export function draw(from: Distribution, random: Random, nth = 0): number {
  if (typeof from === 'number') return from;
  if ('uniform' in from) return from.uniform[0] + random() * (from.uniform[1] - from.uniform[0]);
  if ('exponential' in from) return randomExponential.source(random)(1 / from.exponential)();
  if ('weibull' in from) return randomWeibull.source(random)(from.weibull[0], 0, from.weibull[1])();
  if ('quantiles' in from) return interpolate(from.quantiles, random());
  return from.values[nth % from.values.length] ?? 0;
}
