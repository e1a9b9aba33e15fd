export interface Problem {
  /** Each task's time on each machine; Infinity where it may not run. */
  readonly expected: readonly (readonly number[])[];
  /** When each machine is next free. */
  readonly ready: readonly number[];
  /** Each machine's site, for `xsufferage`. Without it every machine is a site. */
  readonly sites?: readonly number[];
  /** How many times longer than expected each machine is measured to take, for `dynamic-fpltf`. */
  readonly slowdown?: readonly number[];
}

export interface Assignment {
  readonly task: number;
  readonly machine: number;
  readonly start: number;
  readonly end: number;
}

/** Assignments come in the order made. A task that may run nowhere gets none. */
export type Planner = (problem: Problem) => Assignment[];
