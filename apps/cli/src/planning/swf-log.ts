// The Standard Workload Format of the Parallel Workloads Archive: 18 numbers a job, -1 for unknown.
import { Refusal } from '@tabgrid/core';
import type { InputFile } from '@tabgrid/ingest';
import type { LoggedJob } from '@tabgrid/scheduler';
import { numbersOf, readLines } from './number-lines.ts';

const COMMENT = /^"?[;#]/;
const FIELDS = 18;
const FIELD = {
  submitted: 1,
  waited: 2,
  ran: 3,
  processors: 4,
  requestedProcessors: 7,
  requestedSeconds: 8,
  status: 10,
  user: 11,
  executable: 13,
};
/** Such a line is one stretch of a job that has a line of its own too. */
const PARTIAL_STATUSES = [2, 3, 4];

export interface SwfLog {
  readonly jobs: LoggedJob[];
  /** Lines with no submit time or no runtime, and parts of jobs. */
  readonly skipped: number;
}

export async function readSwfLog(file: InputFile): Promise<SwfLog> {
  const jobs: LoggedJob[] = [];
  let skipped = 0;
  for await (const line of readLines(file, COMMENT)) {
    const values = numbersOf(line);
    if (values.length !== FIELDS) {
      throw new Refusal(
        `${line.where}: a job has ${FIELDS} fields, and this one has ${values.length}. ` +
          'Write -1 for what is unknown.',
      );
    }
    const get = (name: keyof typeof FIELD): number => values[FIELD[name]] ?? -1;
    if (get('submitted') < 0 || get('ran') < 0 || PARTIAL_STATUSES.includes(get('status'))) {
      skipped += 1;
      continue;
    }
    jobs.push({
      submittedAt: get('submitted'),
      endedAt: get('submitted') + Math.max(0, get('waited')) + get('ran'),
      seconds: get('ran'),
      attributes: {
        user: get('user'),
        executable: get('executable'),
        // A log that has only the number allocated gives it in place of the number asked for.
        processors: get(get('requestedProcessors') > 0 ? 'requestedProcessors' : 'processors'),
        requestedSeconds: get('requestedSeconds'),
      },
    });
  }
  if (jobs.length === 0) throw new Refusal(`${file.name} holds no job with a runtime.`);
  return { jobs, skipped };
}
