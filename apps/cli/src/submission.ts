import type { ServerFlags } from '@tabgrid/client/connection';
import { readSubmission, type Submission } from '@tabgrid/client/submit';
import { type ReadingFlags, readingOf } from './reading-flags.ts';
import { settingsIn } from './setting-flags.ts';

/** The flags of `submit`, `run` and `try`. Those of the settings are read with `settingsIn`. */
export interface SubmitFlags extends ServerFlags, ReadingFlags {
  inputs?: string;
  grid?: string[];
  reduce?: string;
  file?: string[];
}

export function submissionOf(appPath: string, flags: SubmitFlags): Promise<Submission> {
  const { inputs, grid, reduce, file: files } = flags;
  return readSubmission(
    appPath,
    { ...readingOf(flags), inputs, grid, reduce, files },
    settingsIn(flags),
  );
}
