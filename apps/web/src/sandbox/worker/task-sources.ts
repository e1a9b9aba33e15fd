// All that a task can draw from: `task.random`, the stream behind `Math.random` and `crypto`, and
// two clocks. A resumed task runs the statements before its loop again. Those statements must draw
// what they first drew, while the loop must go on from the checkpoint.
import { type BagBrief, firstReadingMs, type Sources, startSecondsOf } from '@tabgrid/core';
import { firstRandomState, randomFrom, type TaskRandom } from '@tabgrid/core/random';
import { countedTime, TaskClock } from './task-clock.ts';

type Place = number | string;

/** Where each source stands. A clock that has not been read is null. */
export interface Position {
  random: readonly number[];
  ambient: readonly number[];
  wallMs: number | null;
  monotonicMs: number | null;
}

/** What a checkpoint keeps beside the state of `task.random`. */
export interface SavedSources extends Omit<Position, 'random'> {
  /** The statements that drew something and ended, each with the position that it began at. */
  replays: [Place, Position][];
}

const MOST_UPTIME_MS = 2 ** 30;

function hasDrawn(from: Position, to: Position): boolean {
  const drawn = ({ random, ambient, wallMs, monotonicMs }: Position): string =>
    `${random} ${ambient} ${wallMs === null} ${monotonicMs === null}`;
  return drawn(from) !== drawn(to);
}

/** How long the clocks had run differs between hosts, and must not get into a state's hash. */
function timeless({ wallMs, monotonicMs, ...draws }: Position): Position {
  return {
    ...draws,
    wallMs: wallMs === null ? null : 0,
    monotonicMs: monotonicMs === null ? null : 0,
  };
}

export class TaskSources implements Omit<Sources, 'enterSetup'> {
  readonly bag: Pick<BagBrief, 'seed' | 'clock'>;
  readonly startSeconds: number;
  readonly uptimeMs: number;
  readonly firstDraw: number;
  #random: TaskRandom;
  /** Apart from `task.random`, whose numbers a library's use of `Math.random` must not shift. */
  #ambient: TaskRandom;
  readonly #wall: TaskClock;
  readonly #monotonic: TaskClock;
  readonly #marked = new Set<Place>();
  #replays = new Map<Place, Position>();
  /** The statement in progress, for as long as it has not called `task.checkpoint`. */
  #statement?: { place: Place; from: Position };
  /** Where to go on from, while earlier draws are being repeated. */
  #aside?: Position;

  /** With no index, these are the sources of the bag's set-up. */
  constructor({ seed, clock }: Pick<BagBrief, 'seed' | 'clock'>, index?: number) {
    this.bag = { seed, clock };
    const row = index ?? 'setup';
    this.#random = randomFrom(firstRandomState(seed, row));
    this.firstDraw = randomFrom(this.#random.getState()).next();
    this.#ambient = randomFrom(firstRandomState(seed, `${row}:ambient`));
    // A lease that a browser stored with version 1 has no clock.
    this.startSeconds = startSecondsOf(clock ?? [], index ?? 0);
    this.uptimeMs = Math.floor(this.#ambient.next() * MOST_UPTIME_MS);
    const now = index === undefined ? countedTime() : undefined;
    this.#wall = new TaskClock(firstReadingMs(this.startSeconds), now);
    this.#monotonic = new TaskClock(this.uptimeMs, now);
  }

  readonly random = (): number => this.#random.next();

  ambient(): number {
    return this.#ambient.next();
  }

  fillRandom(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at++) bytes[at] = this.#ambient.next() * 256;
  }

  wallMs(): number {
    return this.#wall.read();
  }

  monotonicMs(): number {
    return this.#monotonic.read();
  }

  /** The task starts by repeating its first draws, and gets to the checkpoint's position later. */
  resumeFrom(random: readonly number[], saved?: SavedSources): void {
    const { replays = [], ...position } = saved ?? {};
    this.#aside = { ...this.#position, ...position, random };
    this.#replays = new Map(replays);
  }

  mark(place: Place): void {
    if (this.#marked.has(place)) return;
    this.#marked.add(place);
    const ended = this.#statement;
    if (ended && !this.#replays.has(ended.place) && hasDrawn(ended.from, this.#position)) {
      this.#replays.set(ended.place, timeless(ended.from));
    }
    const replay = this.#replays.get(place);
    if (replay) {
      this.#aside ??= this.#position;
      this.#position = replay;
    } else this.#goOn();
    this.#statement = { place, from: this.#position };
  }

  /** An app with no marks shows only by reading `task.restored` that it is about to go on. */
  atRestored(): void {
    if (this.#marked.size === 0) this.#goOn();
  }

  atCheckpoint(): void {
    this.#statement = undefined;
    this.#goOn();
  }

  save(): { random: readonly number[]; sources: SavedSources } {
    const { random, ...position } = this.#position;
    return { random, sources: { ...position, replays: [...this.#replays] } };
  }

  /** Runs `work`, which some hosts call and others do not, and takes back what it drew. */
  unseen<T>(work: () => T): T {
    const before = this.#position;
    try {
      return work();
    } finally {
      const { wallMs, monotonicMs } = this.#position;
      this.#position = {
        ...before,
        wallMs: before.wallMs === null ? null : wallMs,
        monotonicMs: before.monotonicMs === null ? null : monotonicMs,
      };
    }
  }

  #goOn(): void {
    if (!this.#aside) return;
    this.#position = this.#aside;
    this.#aside = undefined;
  }

  get #position(): Position {
    return {
      random: this.#random.getState(),
      ambient: this.#ambient.getState(),
      wallMs: this.#wall.elapsedMs,
      monotonicMs: this.#monotonic.elapsedMs,
    };
  }

  set #position({ random, ambient, wallMs, monotonicMs }: Position) {
    this.#random = randomFrom(random);
    this.#ambient = randomFrom(ambient);
    this.#wall.elapsedMs = wallMs;
    this.#monotonic.elapsedMs = monotonicMs;
  }
}

/** Stands for the sources of whatever runs now, for the built-ins and adapters that outlive a task. */
export class CurrentSources implements Sources {
  active: TaskSources;

  constructor(active: TaskSources) {
    this.active = active;
  }

  get startSeconds(): number {
    return this.active.startSeconds;
  }

  get uptimeMs(): number {
    return this.active.uptimeMs;
  }

  get firstDraw(): number {
    return this.active.firstDraw;
  }

  wallMs(): number {
    return this.active.wallMs();
  }

  monotonicMs(): number {
    return this.active.monotonicMs();
  }

  fillRandom(bytes: Uint8Array): void {
    this.active.fillRandom(bytes);
  }

  enterSetup(): ReturnType<Sources['enterSetup']> {
    const { active } = this;
    this.active = new TaskSources(active.bag);
    const leave = (): void => {
      this.active = active;
    };
    return { random: this.active.random, leave };
  }

  mark(place: Place): void {
    this.active.mark(place);
  }
}
