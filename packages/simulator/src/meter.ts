import { type Agenda, START_MS } from './agenda.ts';

/** Measures what the hosts offered and what they did. Work is in milliseconds at speed 1. */
export class Meter {
  presentMs = 0;
  busyMs = 0;
  workedMs = 0;
  /** The part of `workedMs` that went to other bags. */
  rivalsMs = 0;
  offeredMs = 0;
  topSpeed = 0;
  /** When the hosts had offered as much work as the bag holds. */
  boundMs?: number;
  readonly #agenda: Agenda;
  readonly #bagMs: number;
  #cores = 0;
  #rate = 0;
  #countedAt = START_MS;

  constructor(agenda: Agenda, bagMs: number) {
    this.#agenda = agenda;
    this.#bagMs = bagMs;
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

  addWork(ranMs: number, speed: number, isRival: boolean): void {
    this.busyMs += ranMs;
    this.topSpeed = Math.max(this.topSpeed, speed);
    this.workedMs += ranMs * speed;
    if (isRival) this.rivalsMs += ranMs * speed;
  }
}
