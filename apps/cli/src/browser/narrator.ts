import { say } from '../terminal.ts';
import type { Reading } from './volunteer-page.ts';

/** A change of status is told sooner than a change of count. */
const QUIET_MS = { status: 3000, tally: 30_000 };

/** Says now and then what the page is doing. */
export class Narrator {
  #told: Reading = { status: 'Starting', tally: '' };
  #toldAtMs = -Infinity;

  hear(reading: Reading): void {
    const { status, tally, problem } = reading;
    const quietMs = performance.now() - this.#toldAtMs;
    const due =
      status === this.#told.status && problem === this.#told.problem
        ? status !== 'Starting' && tally !== this.#told.tally && quietMs >= QUIET_MS.tally
        : quietMs >= QUIET_MS.status;
    if (!due) return;
    say(`${status}: ${tally}.${problem ? ` ${problem}` : ''}`);
    this.#told = reading;
    this.#toldAtMs = performance.now();
  }

  /** The next reading is told, even if nothing has changed. */
  interrupt(news: string): void {
    say(news);
    this.#told = { status: '', tally: '' };
  }
}
