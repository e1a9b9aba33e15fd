const KIB = 1024;
const MIB = 1024 * KIB;

/** Every bound on what users send. `tabgrid serve --limit NAME=VALUE` changes one. */
export const defaultLimits = {
  tasksPerBag: 10_000_000,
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
  checkpointBytes: 16 * MIB,
  logBytes: 64 * KIB,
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
