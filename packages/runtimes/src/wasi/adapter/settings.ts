/** What the server fixed when the bag was submitted. */
export interface Settings {
  /** Each argument in pieces: text at even places, and a column's name at odd ones. */
  args: string[][];
  memoryMib: number;
  /** How much memory the call stack may take when unwound. 0 for a program with no checkpoints. */
  unwindMib: number;
  outputBytes: number;
  checkpointBytes: number;
}

export const MIB = 2 ** 20;
