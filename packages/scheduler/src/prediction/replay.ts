// Tests the predictor on a log of past jobs, showing it only what a scheduler knew at the time.
import { mean, sort } from 'd3-array';
import { type Prediction, Predictor, type RuleChoice } from './predictor.ts';

export interface LoggedJob {
  readonly submittedAt: number;
  readonly endedAt: number;
  readonly seconds: number;
  /** Known at submission. "Not given" is a value like any other. */
  readonly attributes: Readonly<
    Record<'user' | 'executable' | 'processors' | 'requestedSeconds', string | number>
  >;
}

type Templates = (keyof LoggedJob['attributes'])[][];

const TEMPLATES: Templates = [
  ['user', 'executable', 'processors', 'requestedSeconds'],
  ['user', 'executable', 'processors'],
  ['user', 'executable'],
  ['user', 'processors'],
  ['user'],
  [],
];

/** Each job's prediction, in the log's order, from the jobs that ended before it was submitted. */
export function replay(
  jobs: readonly LoggedJob[],
  choice: RuleChoice,
  templates = TEMPLATES,
): (Prediction | undefined)[] {
  const predictor = new Predictor(templates);
  const unended = sort(jobs, (job) => job.endedAt).reverse();
  const predictions = new Array<Prediction | undefined>(jobs.length);
  for (const [at, job] of sort(jobs.entries(), ([, { submittedAt }]) => submittedAt)) {
    for (let past = unended.at(-1); past && past.endedAt < job.submittedAt; past = unended.at(-1)) {
      predictor.learn(past.attributes, past.seconds);
      unended.pop();
    }
    predictions[at] = predictor.predict(job.attributes, choice);
  }
  return predictions;
}

/** All in seconds. A job with nothing before it is predicted to take 0. */
export interface PredictionScore {
  readonly meanAbsoluteError: number;
  /** The mean of the errors that the predictor gave with its estimates. */
  readonly meanStatedError: number;
  /** The errors of plain means over all earlier jobs, the user's, and the most similar ones. */
  readonly baselines: Record<'meanOfAll' | 'meanPerUser' | 'meanOfMostSpecific', number>;
}

export function scorePredictor(jobs: readonly LoggedJob[], choice: RuleChoice): PredictionScore {
  const errorOf = (estimates: (number | undefined)[]): number =>
    mean(jobs, (job, at) => Math.abs(job.seconds - (estimates[at] ?? 0))) ?? 0;
  const baseline = (...templates: Templates): number =>
    errorOf(replay(jobs, 'specific', [...templates, []]).map((made) => made?.rule.mean));
  const predictions = replay(jobs, choice);
  return {
    meanAbsoluteError: errorOf(predictions.map((made) => made?.estimate)),
    meanStatedError: mean(predictions, (made) => made?.error ?? 0) ?? 0,
    baselines: {
      meanOfAll: baseline(),
      meanPerUser: baseline(['user']),
      meanOfMostSpecific: baseline(
        ['user', 'executable', 'processors'],
        ['user', 'executable'],
        ['user'],
      ),
    },
  };
}
