// Max-Min: of each task's best completion time, the greatest goes first.
import { byBestCompletion } from './best-completion.ts';
import type { Planner } from './problem.ts';

export const maxMin: Planner = (problem) => byBestCompletion(problem, () => 'greatest');
