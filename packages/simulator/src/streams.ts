import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './distribution.ts';

/**
 * Makes independent generators from one seed. Each seat has its own, so that under one seed every
 * policy meets the same tasks and the same visits.
 */
export function streamsOf(seed: number): () => Random {
  const source = xoroshiro128plus(seed);
  return () => {
    source.jump();
    const generator = source.clone();
    return () => uniformFloat64(generator);
  };
}
