import type { BagBrief } from '@tabgrid/core';
import prettyMs from 'pretty-ms';
import { longestSaveGapMs, type Notice, REST_NOTICE_MS } from '../../sandbox/messages.ts';

/** Several times what a worker sends when its app has not taken it over. */
const SPARE_MESSAGES = 20;
const MESSAGES_PER_MS = 20 / 1000;
const MESSAGES_PER_FILE = 4;

/** Judges whether an app has hung, has run too long or is flooding the page. Each answer is an error's message. */
export class Conduct {
  readonly #timeoutMs: number;
  readonly #mostMs: number;
  #messagesLeft: number;
  #logLeft: number;
  #advancedAtMs = 0;

  constructor({ timeoutMs, mostComputeMs = Infinity, files, limits }: BagBrief) {
    this.#mostMs = mostComputeMs;
    this.#timeoutMs = timeoutMs;
    this.#messagesLeft = SPARE_MESSAGES + MESSAGES_PER_FILE * files.length;
    // Loading the app and running it each have an allowance.
    this.#logLeft = 2 * (limits.logBytes + 1);
  }

  /** `busyMs` is the app's time on a core. */
  advanced(busyMs: number): void {
    this.#advancedAtMs = busyMs;
  }

  /** The throttle's rests are no sign of a hang. */
  excuse(restMs: number): void {
    this.#advancedAtMs += restMs;
  }

  hang(busyMs: number): string | undefined {
    // The page does not hear of the calls between two saves, nor of the latest short rests.
    const allowedMs = this.#timeoutMs + longestSaveGapMs(this.#timeoutMs) + REST_NOTICE_MS;
    if (busyMs - this.#advancedAtMs <= allowedMs) return undefined;
    return (
      `The app hung: it gave neither a checkpoint nor a result in ${prettyMs(this.#timeoutMs)}. ` +
      "Call task.checkpoint more often, or raise the bag's timeout."
    );
  }

  /** `totalMs` is the task's computing on every host so far. */
  overrun(totalMs: number): string | undefined {
    if (totalMs <= this.#mostMs) return undefined;
    return `The task had no result after ${prettyMs(this.#mostMs)} of computing. If it needs longer, raise --max-seconds.`;
  }

  /** Counts a message. `ageMs` is by the wall clock, since a worker runs on while its page stalls. */
  flood(notice: Notice | undefined, ageMs: number): string | undefined {
    if (notice?.type === 'log') this.#logLeft -= Math.max(1, notice.text.length);
    else this.#messagesLeft--;
    if (this.#logLeft >= 0 && this.#messagesLeft + ageMs * MESSAGES_PER_MS >= 0) return undefined;
    return 'The app flooded the page with messages, and was stopped.';
  }
}
