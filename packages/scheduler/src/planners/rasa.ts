// RASA: Min-Min and Max-Min in turn, Min-Min first.
import { byBestCompletion } from './best-completion.ts';
import type { Planner } from './problem.ts';

export const rasa: Planner = (problem) =>
  byBestCompletion(problem, (planned) => (planned % 2 === 0 ? 'least' : 'greatest'));
