export interface Problem {
  /** Each task's time on each machine; Infinity where it may not run. */
  readonly expected: readonly (readonly number[])[];
  /** When each machine is next free. */
  readonly ready: readonly number[];
}

export interface Assignment {
  readonly task: number;
  readonly machine: number;
  readonly start: number;
  readonly end: number;
}

export type Planner = (problem: Problem) => Assignment[];
