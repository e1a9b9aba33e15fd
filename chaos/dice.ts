import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Seeded choices. Each actor has its own, so that one's timing does not shift another's. */
export class Dice {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.#generator) < probability;
  }

  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  fork(): Dice {
    return new Dice(this.between(0, 2 ** 31 - 1));
  }
}
