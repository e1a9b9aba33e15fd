// Min-Min: of each task's best completion time, the least goes first.
import { byBestCompletion } from './best-completion.ts';
import type { Planner } from './problem.ts';

export const minMin: Planner = (problem) => byBestCompletion(problem, () => 'least');
