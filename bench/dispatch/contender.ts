/** One way of draining a queue. */
export interface Contender {
  /** Tasks finished so far. Where a task takes two votes, each vote counts. */
  finished(): number;
  /** Works until `signal` aborts. */
  work(signal: AbortSignal): Promise<void>;
}

/** A queue, and the ways to drain it by name. */
export interface Queue {
  contenders: Record<string, Contender>;
  /** The process that serves it, where that is not the benchmark's own. */
  pid?: number;
  add(tasks: number): Promise<void>;
  close(): Promise<void>;
}
