/// <reference path="../../jstat.d.ts" />
// The mean of a column in one group of rows, and how far it can be trusted.
import { type Cell, numberIn, type Statistic } from '@tabgrid/core';
import jStat from 'jstat';

/** The upper end of a two-sided 95% interval. */
const QUANTILE = 0.975;

/** Takes cells one at a time, by Welford's method, which keeps its digits for large and close values. */
export class Moments {
  #count = 0;
  #mean = 0;
  #squares = 0;
  #trues = 0;
  #isAllBoolean = true;

  /** Leaves out a cell that is neither a finite number, true nor false. */
  add(cell: Cell | undefined): void {
    const value = Number(typeof cell === 'boolean' ? cell : numberIn(cell));
    if (!Number.isFinite(value)) return;
    this.#isAllBoolean &&= typeof cell === 'boolean';
    this.#trues += Number(cell === true);
    const gap = value - this.#mean;
    this.#mean += gap / ++this.#count;
    this.#squares += gap * (value - this.#mean);
  }

  get statistic(): Statistic {
    const count = this.#count;
    if (count === 0) return { count, mean: null, low: null, high: null };
    if (this.#isAllBoolean) return wilson(this.#trues, count);
    const error = Math.sqrt(this.#squares / (count - 1) / count);
    const margin = count > 1 ? jStat.studentt.inv(QUANTILE, count - 1) * error : Number.NaN;
    const [mean = null, low = null, high = null] = [0, -margin, margin].map((step) =>
      Number.isFinite(this.#mean + step) ? this.#mean + step : null,
    );
    return { count, mean, low, high };
  }
}

/** Student's interval would have no width when all of a few trials agree. */
function wilson(trues: number, count: number): Statistic {
  const squared = jStat.normal.inv(QUANTILE, 0, 1) ** 2;
  const centre = (trues + squared / 2) / (count + squared);
  const margin =
    Math.sqrt(squared * ((trues * (count - trues)) / count + squared / 4)) / (count + squared);
  return {
    count,
    mean: trues / count,
    low: trues === 0 ? 0 : centre - margin,
    high: trues === count ? 1 : centre + margin,
  };
}
