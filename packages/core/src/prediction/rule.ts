// A GPRES rule (Kurowski and others): what is known of the times of one category of jobs. GPRES
// estimates by their mean. This takes the median over the latest sources, which follows change and
// which no single source can move, however much it reports.

/** One source's mean time, and the number of times in it. */
type Testimony = [source: number, mean: number, count: number];

export interface Rule {
  count: number;
  min: number;
  max: number;
  mean: number;
  variance: number;
  estimate: number;
  /** The mean absolute error of its recent estimates. Null until one has been tested. */
  meanError: number | null;
  /** Oldest first. */
  latest: Testimony[];
}

const SOURCES = 9;
/** Running means follow roughly this many of the latest times. */
const MEMORY = 50;

/** The mean of `count` values, from the newest and the mean of the others. Old values fade. */
export function fadingMean(earlier: number, newest: number, count: number): number {
  return earlier + (newest - earlier) / Math.min(count, MEMORY);
}

function median(values: number[]): number {
  values.sort((a, b) => a - b);
  return ((values[(values.length - 1) >> 1] ?? 0) + (values[values.length >> 1] ?? 0)) / 2;
}

/** The rule after one more time, or the first rule of its category. */
export function observe(rule: Rule | null | undefined, time: number, source: number): Rule {
  const { count = 0, min = time, max = time, mean = 0, variance = 0, latest = [] } = rule ?? {};
  const [, own = 0, ownCount = 0] = latest.find(([by]) => by === source) ?? [];
  const others = latest.filter(([by]) => by !== source).slice(1 - SOURCES);
  const heard: Testimony[] = [
    ...others,
    [source, fadingMean(own, time, ownCount + 1), ownCount + 1],
  ];
  const newMean = mean + (time - mean) / (count + 1);
  return {
    count: count + 1,
    min: Math.min(min, time),
    max: Math.max(max, time),
    mean: newMean,
    variance: (count * variance + (time - mean) * (time - newMean)) / (count + 1),
    estimate: median(heard.map(([, told]) => told)),
    meanError: rule ? fadingMean(rule.meanError ?? 0, Math.abs(time - rule.estimate), count) : null,
    latest: heard,
  };
}
