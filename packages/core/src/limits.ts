const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;

/** Every bound on what users send. `tabgrid serve --limit NAME=VALUE` changes one. */
export const defaultLimits = {
  tasksPerBag: 10_000_000,
  /** All of a bag's inputs as JSON, and all the outputs, files and logs that hosts return for it. */
  bagInputBytes: 4 * GIB,
  bagResultBytes: 100 * GIB,
  /** A workflow's tasks and links, and the outputs that one task is given by its parents. */
  workflowTasks: 100_000,
  workflowLinks: 1_000_000,
  parentsBytes: 64 * MIB,
  appBytes: 64 * MIB,
  fileBytes: 1024 * MIB,
  inputBytes: MIB,
  outputBytes: MIB,
  /** The files that one task returns, and their size together. */
  resultFiles: 100,
  resultBytes: 256 * MIB,
  nestingDepth: 64,
  checkpointBytes: 512 * MIB,
  logBytes: 64 * KIB,
  /** Of strangers' checkpoints, and again of their result files that no report has claimed yet. */
  pendingBytesPerHost: 2 * GIB,
  pendingBytesPerNetwork: 8 * GIB,
  /** In an hour. */
  logBytesPerHost: 64 * MIB,
  logBytesPerNetwork: 256 * MIB,
  failedAttempts: 3,
  /** From one network. */
  newHostsPerHour: 300,
  profileChangesPerHour: 300,
  wrongLinkCodesPerHour: 20,
  /** Ever joined under one owner. */
  linkedDevices: 100,
  /** In a quarter of an hour. */
  wrongPasswordsPerAccount: 10,
  wrongPasswordsPerNetwork: 50,
};

export type Limits = typeof defaultLimits;
export type LimitName = keyof Limits;

/** The sentence that refuses `what`, naming the setting that would let it through. */
export function overLimit(what: string, name: LimitName, limit: number): string {
  return `${what} is over the limit ${name} (${limit.toLocaleString('en-US')})`;
}
