// What the pages call the fields that the API knows by name, and the command by flag.
import type { Reading, SettingName } from '@tabgrid/core';

const SETTING_LABELS: Record<SettingName, string> = {
  name: 'Name',
  project: 'Project',
  tickets: 'Tickets',
  policy: 'Policy',
  budget: 'Budget',
  deadline: 'Deadline',
  serviceClass: 'Service class',
  verify: 'Verification',
  errorTarget: 'Error target',
  tolerance: 'Tolerance',
  ignore: 'Ignore',
  until: 'Stop at a hit',
  timeoutSeconds: 'Timeout in seconds',
  maxSeconds: 'Most seconds for a task',
  seed: 'Seed',
  clock: 'Clock',
  fileColumns: 'File column',
  args: 'Arguments',
  env: 'Environment',
  stdin: 'File on stdin',
  stdout: 'Save stdout as',
  okExit: 'Good exit statuses',
  checkpoints: 'Add checkpoints',
  atHome: 'Keep it at home',
  webgpu: 'The app needs WebGPU',
  memoryMib: 'Memory in MiB',
};

export const READING_LABELS: Record<keyof Reading, string> = {
  columns: 'Column types',
  workflow: 'id and after are plain data',
  cost: 'cost is plain data',
  sheet: 'Sheet',
  header: 'First row',
  encoding: 'Encoding',
  delimiter: 'Separator',
};

/** A field that is not here is labelled with its own name. */
const LABELS = new Map<string, string>(
  Object.entries({
    ...SETTING_LABELS,
    ...READING_LABELS,
    files: 'Data files',
    columnFiles: 'Files of the rows',
    runBy: 'Who runs it',
    description: 'What the science is',
    findings: 'What their work has found',
    embedSites: 'Sites that may embed it',
    url: 'Address',
    stallMinutes: 'Minutes until a stall',
    key: 'Its key',
    trial: 'Trial in minutes',
    trialSeconds: 'Trial in minutes',
    current: 'Current password',
  }),
);

/** The label in quotes, as a sentence shows it. */
export function labelOf(name: string): string {
  return `“${LABELS.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1)}”`;
}
