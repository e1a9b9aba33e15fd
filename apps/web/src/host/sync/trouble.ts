// Why the host gets nothing from the server, in words for its volunteer.
import { type Activity, problemOf } from '../view.ts';
import { Refused } from './request.ts';

export type Trouble = Pick<Activity, 'status' | 'retryAtMs'> & { problem: string };

export const SILENT: Trouble = { status: 'offline', problem: 'The server does not answer.' };

export function troubleOf(error: unknown): Trouble {
  const problem = problemOf(error);
  if (!(error instanceof Refused) || error.status >= 500) return { status: 'offline', problem };
  if (error.code === 'banned') return { status: 'banned', problem };
  // The server words a limit and a malformed request for programmers, by a setting's or field's name.
  if (error.status === 429) {
    return {
      status: 'limited',
      problem: 'The server has had too many such requests from your network.',
      retryAtMs: error.retryAfterMs > 0 ? Date.now() + error.retryAfterMs : undefined,
    };
  }
  // Something in between has answered, such as a proxy, so the server has not been reached.
  if (error.code === undefined) return { status: 'offline', problem };
  const isInvalid = error.code === 'invalid';
  return {
    status: 'refused',
    problem: isInvalid ? 'The server could not use what this page sent.' : problem,
  };
}
