// Calls that arrive while a group is running share the next one, and so share its transaction.
import { isOutage } from '../platform/database/database.ts';
import { driverOf } from '../platform/database/driver.ts';
import type { Backend } from './backend.ts';
import { gatheringMs } from './pace.ts';

/** Bounds on one group, which keep its transaction short. */
const GROUP_CALLS = 256;
const GROUP_BYTES = 32 * 1024 * 1024;
/** With two groups at once, the process prepares one while Postgres writes the other. */
const GROUPS_AT_ONCE = 2;
/** A small group costs nearly as much as a large one, so it waits this long for the running one to end. */
const PATIENCE_MS = 25;
const UNHURRIED_GATHERINGS = 4;
const WORTH_A_GROUP_BYTES = GROUP_BYTES / 16;

interface Batching<Call, Outcome> {
  /** Gives one outcome for each call, in their order. If it throws, it must have changed nothing. */
  run(backend: Backend, calls: readonly Call[]): Promise<Outcome[]>;
  /** Calls with the same key run one after the other, in the order that they came. */
  keyOf?(call: Call): unknown;
  bytesOf?(call: Call): number;
  /** No core waits for these calls, so in a crowd they wait longer for company. */
  isUnhurried?: boolean;
}

interface Queued<Call, Outcome> {
  readonly call: Call;
  readonly key: unknown;
  readonly bytes: number;
  readonly cameAtMs: number;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

class Line<Call, Outcome> {
  readonly #backend: Backend;
  readonly #batching: Batching<Call, Outcome>;
  readonly #busyKeys = new Set<unknown>();
  #waiting: Queued<Call, Outcome>[] = [];
  #waitingBytes = 0;
  #running = 0;
  #next: { atMs: number; cancel(): void } | undefined;

  constructor(backend: Backend, batching: Batching<Call, Outcome>) {
    this.#backend = backend;
    this.#batching = batching;
  }

  add(queued: Queued<Call, Outcome>): void {
    this.#waiting.push(queued);
    this.#waitingBytes += queued.bytes;
    this.#plan();
  }

  /** Sets the time at which the next group starts, unless an earlier time is set. */
  #plan(): void {
    const { db, rules } = this.#backend;
    const [oldest] = this.#waiting;
    if (!oldest || this.#running >= (driverOf(db).isConcurrent ? GROUPS_AT_ONCE : 1)) return;
    const isLarge =
      this.#waiting.length >= GROUP_CALLS || this.#waitingBytes >= WORTH_A_GROUP_BYTES;
    const gatherings = this.#batching.isUnhurried ? UNHURRIED_GATHERINGS : 1;
    const waitMs = Math.max(gatherings * gatheringMs(rules), this.#running > 0 ? PATIENCE_MS : 0);
    const atMs = oldest.cameAtMs + (isLarge ? 0 : waitMs);
    if (this.#next && this.#next.atMs <= atMs) return;
    this.#next?.cancel();
    const leftMs = atMs - performance.now();
    const start = (): void => void this.#runGroup();
    if (leftMs > 0) {
      const timer = setTimeout(start, leftMs);
      this.#next = { atMs, cancel: () => clearTimeout(timer) };
    } else {
      const immediate = setImmediate(start);
      this.#next = { atMs, cancel: () => clearImmediate(immediate) };
    }
  }

  #takeGroup(): Queued<Call, Outcome>[] {
    const group: Queued<Call, Outcome>[] = [];
    let bytes = 0;
    this.#waiting = this.#waiting.filter((queued) => {
      const isFull = group.length >= GROUP_CALLS || bytes > GROUP_BYTES;
      if (isFull || this.#busyKeys.has(queued.key)) return true;
      this.#busyKeys.add(queued.key);
      group.push(queued);
      bytes += queued.bytes;
      return false;
    });
    this.#waitingBytes -= bytes;
    return group;
  }

  /** A group that throws is halved until the faulty calls stand alone, so that they fail no other. */
  async #settle(group: readonly Queued<Call, Outcome>[]): Promise<void> {
    try {
      const calls = group.map(({ call }) => call);
      const outcomes = await this.#batching.run(this.#backend, calls);
      for (const [at, { resolve }] of group.entries()) resolve(outcomes[at] as Outcome);
    } catch (error) {
      if (group.length === 1 || isOutage(error)) for (const { reject } of group) reject(error);
      else {
        await this.#settle(group.slice(0, group.length / 2));
        await this.#settle(group.slice(group.length / 2));
      }
    }
  }

  async #runGroup(): Promise<void> {
    this.#next = undefined;
    const group = this.#takeGroup();
    // All that wait have their keys in a running group, whose end plans the next one.
    if (group.length === 0) return;
    this.#running += 1;
    this.#plan();
    await this.#settle(group);
    for (const { key } of group) this.#busyKeys.delete(key);
    this.#running -= 1;
    this.#plan();
  }
}

/** Returns a function for one call at a time. */
export function batched<Call, Outcome>(
  batching: Batching<Call, Outcome>,
): (backend: Backend, call: Call) => Promise<Outcome> {
  const { keyOf, bytesOf } = batching;
  const lines = new WeakMap<Backend, Line<Call, Outcome>>();
  return (backend, call) =>
    new Promise((resolve, reject) => {
      if (!lines.has(backend)) lines.set(backend, new Line(backend, batching));
      const key = keyOf ? keyOf(call) : Symbol();
      const bytes = bytesOf?.(call) ?? 0;
      lines.get(backend)?.add({ call, key, bytes, cameAtMs: performance.now(), resolve, reject });
    });
}
