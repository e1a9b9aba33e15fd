import type { MissingFiles, Report } from '@tabgrid/core';
import pRetry, { AbortError } from 'p-retry';
import type { Delivery } from '../running/result-files.ts';
import { uploadInTurn } from './lanes.ts';
import { post, Refused, request } from './request.ts';

const REASON_LENGTH = 500;
const LONGEST_RETRY_MS = 15_000;
const PATIENCE_MS = 60_000;
/** An upload slower than this is taken to have stalled. */
const LEAST_BYTES_PER_MS = 10;

function isLasting(error: unknown): boolean {
  return error instanceof Refused && (error.final || error.unwanted);
}

/**
 * Uploads a result's files, through any outage, and resolves to the report that is then to be made.
 * It rejects when the attempt should be given back.
 */
export async function deliver(
  { report, contents }: Delivery,
  authorization: Record<string, string>,
  abort: AbortSignal,
): Promise<Report> {
  const { attemptId, computeMs, log, files } = report;
  const path = `/host/attempts/${attemptId}/files`;
  const sending = (type: string, body: Blob): RequestInit => {
    const allowedMs = PATIENCE_MS + Math.ceil(body.size / LEAST_BYTES_PER_MS);
    const signal = AbortSignal.any([abort, AbortSignal.timeout(allowedMs)]);
    return { headers: { ...authorization, 'content-type': type }, body, signal };
  };
  const send = async (): Promise<void> => {
    const list = new Blob([JSON.stringify({ files })]);
    const { missing } = await uploadInTurn(list.size, () =>
      post<MissingFiles>(path, sending('application/json', list)),
    );
    for (const [hash, file] of contents) {
      if (!missing.includes(hash)) continue;
      // Storage can lose the bytes behind a record, which `fetch` would report as an outage.
      await file
        .slice(-1)
        .arrayBuffer()
        .catch((lost) => Promise.reject(new AbortError(lost)));
      await uploadInTurn(file.size, () =>
        request(`${path}/${hash}`, { ...sending('application/octet-stream', file), method: 'PUT' }),
      );
    }
  };
  try {
    await pRetry(send, {
      retries: Number.POSITIVE_INFINITY,
      maxTimeout: LONGEST_RETRY_MS,
      randomize: true,
      signal: abort,
      shouldRetry: ({ error }) => !isLasting(error),
    });
    return report;
  } catch (error) {
    if (!(error instanceof Refused && error.final)) throw error;
    // This is reported as an error. If the task were given back, it would be computed and refused
    // without end.
    const message = `The server refused the result files: ${error.message.slice(0, REASON_LENGTH)}`;
    return { attemptId, computeMs, log, outcome: 'error', error: { message } };
  }
}
