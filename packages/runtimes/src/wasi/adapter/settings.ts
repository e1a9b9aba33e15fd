/** What the server fixed when the bag was submitted. */
export interface Settings {
  /** Each argument in pieces: text at even places, and a column's name at odd ones. */
  args: string[][];
  /** Each variable as NAME=VALUE, in the same pieces. */
  env?: string[][];
  /** The name of the data file that is on stdin, in the same pieces. */
  stdin?: string[];
  /** The name of the result file that stdout becomes. */
  stdout?: string;
  /** The exit statuses that are no failure, where the scientist named them. */
  okExit?: number[];
  memoryMib: number;
  checkpoints: boolean;
  outputBytes: number;
  resultBytes: number;
  checkpointBytes: number;
}

export const MIB = 2 ** 20;
