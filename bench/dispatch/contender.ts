/** One way of draining a queue. */
export interface Contender {
  /** Tasks finished so far. */
  finished(): number;
  /** Works until `signal` aborts. */
  work(signal: AbortSignal): Promise<void>;
}

/** A queue that has been filled, and the ways to drain it by name. */
export interface Queue {
  contenders: Record<string, Contender>;
  /** The process that serves it, where that is not the benchmark's own. */
  pid?: number;
  close(): Promise<void>;
}
