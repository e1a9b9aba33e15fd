import { type Attempt, type Claim, isFinal } from '@tabgrid/core';
import { type Agenda, START_MS } from './agenda.ts';

/** One attempt's time on one core, in seconds from the start. */
export interface Span {
  readonly lane: number;
  readonly task: number;
  readonly start: number;
  readonly end: number;
  /** It continued from another attempt's checkpoint. */
  readonly resumed: boolean;
  readonly outcome: 'result' | 'wrong' | 'error' | 'cancelled' | 'left';
}

type Ending = 'finished' | 'cancelled' | 'left';

function outcomeOf({ state, answer }: Attempt, ending: Ending): Span['outcome'] {
  if (ending !== 'finished') return ending;
  if (state === 'checked') return 'result';
  if (state === 'finished') return answer === 0 ? 'result' : 'wrong';
  return state === 'error' ? 'error' : 'cancelled';
}

/** Measures what the hosts offered and what they did. Work is in milliseconds at speed 1. */
export class Meter {
  presentMs = 0;
  busyMs = 0;
  workedMs = 0;
  offeredMs = 0;
  topSpeed = 0;
  /** When the hosts had offered as much work as the bag holds. */
  boundMs?: number;
  readonly #agenda: Agenda;
  readonly #bagMs: number;
  readonly #spans?: { lane: number; attempt: Attempt; from: number; to: number; ending: Ending }[];
  #cores = 0;
  #rate = 0;
  #countedAt = START_MS;

  constructor(agenda: Agenda, bagMs: number, trace: boolean) {
    this.#agenda = agenda;
    this.#bagMs = bagMs;
    this.#spans = trace ? [] : undefined;
  }

  /** Cores have come, or with a negative number gone, each giving this much useful speed. */
  addCapacity(cores: number, speed: number): void {
    const passedMs = this.#agenda.now - this.#countedAt;
    const lackingMs = this.#bagMs - this.offeredMs;
    if (this.boundMs === undefined && this.#rate * passedMs >= lackingMs) {
      this.boundMs = this.#countedAt - START_MS + lackingMs / this.#rate;
    }
    this.offeredMs += this.#rate * passedMs;
    this.presentMs += this.#cores * passedMs;
    this.#countedAt = this.#agenda.now;
    this.#cores += cores;
    this.#rate += cores * speed;
  }

  addWork(ranMs: number, speed: number): void {
    this.busyMs += ranMs;
    this.topSpeed = Math.max(this.topSpeed, speed);
    this.workedMs += ranMs * speed;
  }

  addSpan(lane: number, { task, attempt }: Claim, from: number, ending: Ending): void {
    // When the bag ends, its hosts leave before they hear that their copies are cancelled.
    const how = ending === 'left' && isFinal(task) ? 'cancelled' : ending;
    if (from < this.#agenda.now)
      this.#spans?.push({ lane, attempt, from, to: this.#agenda.now, ending: how });
  }

  get spans(): Span[] {
    return (this.#spans ?? []).map(({ lane, attempt, from, to, ending }) => ({
      lane,
      task: attempt.taskIndex,
      start: (from - START_MS) / 1000,
      end: (to - START_MS) / 1000,
      resumed: attempt.start !== null,
      outcome: outcomeOf(attempt, ending),
    }));
  }
}
