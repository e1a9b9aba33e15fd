import type { HostRow } from '../../store/working-set.ts';

/** About the most visits that a scenario lists. */
export const MAX_VISITS = 1_000;

/** What a host lent, and on what terms, from the time `at`. */
export interface Terms {
  at: number;
  cores: number;
  trusted: boolean;
  price: number;
}

export interface Visit {
  host: HostRow;
  /** The visits that it stands for, where it is one of a sample. */
  count: number;
  benchmark: number;
  /** The first begin with the visit. */
  terms: [Terms, ...Terms[]];
  /** Undefined if the host was there at the run's end. */
  leftAt?: number;
  silent: boolean;
  /** It is known only from its attempts. */
  isInferred?: true;
}

/**
 * The visit without the cores that other bags' tasks held when the run began. Those came free at
 * the times `freeAt`. Undefined if the host left before any core was free.
 */
export function withoutBusyCores(visit: Visit, freeAt: readonly number[] = []): Visit | undefined {
  const { terms, leftAt = Number.POSITIVE_INFINITY } = visit;
  const times = [
    ...terms.map(({ at }) => at),
    ...freeAt.filter((at) => at > terms[0].at && at < leftAt),
  ];
  const [first, ...later] = times
    .sort((a, b) => a - b)
    .map((at) => {
      const held = terms.findLast((each) => each.at <= at) as Terms;
      return { ...held, at, cores: held.cores - freeAt.filter((time) => time > at).length };
    })
    .filter(({ cores }) => cores > 0);
  return first && { ...visit, terms: [first, ...later] };
}
