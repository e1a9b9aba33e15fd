import type { RowProvenance, SizedFile, TaskError } from '@tabgrid/core';

/** A finished task. `input` and `output` are JSON text, each on one line. */
export interface ResultRow {
  index: number;
  input: string;
  output: string | null;
  files?: SizedFile[] | null;
  error: TaskError | null;
  /** The output has been recalled, and not yet replaced. */
  doubtful?: boolean;
  provenance?: RowProvenance;
}

export type Pages = AsyncIterable<ResultRow[]>;
