import type { CheckpointQuery } from '@tabgrid/core';
import type { SavedRun } from '../running/saved-run.ts';
import { pack, packChanges } from './packing.ts';

/** What the checkpoints of all cores together may take of the volunteer's link: 256 KiB/s. */
const BYTES_PER_MS = (256 * 1024) / 1000;
/** Browsers allow a closing page 64 KiB of requests in all. */
const KEEPALIVE_BYTES = 60_000;
/** A larger checkpoint is not compressed until it is sent, and only its changes are. */
const KEPT_READY_BYTES = 1024 * 1024;
/**
 * Most visits are short, so a new attempt uploads more often, and risks only about a tenth of its
 * work.
 */
const SHARE_AT_RISK = 0.1;
const SHORTEST_GAP_MS = 900;
/** A busy server lengthens its heartbeat, and uploads slow down with it. */
const SHORTEST_GAP_BEATS = 0.45;
/** An upload that is due waits this long for a fresher checkpoint. */
const LINGER_MS = 600;

export interface Parcel extends CheckpointQuery {
  attemptId: string;
  body: Uint8Array;
  /** Present if the body holds only the changes since this step. */
  since?: number;
}

type State = Pick<SavedRun, 'step' | 'bytes'>;

export interface Carrier {
  readonly heartbeatMs: number;
  /** Rejects when it is worth trying again. False if the server refused it. */
  putCheckpoint(
    parcel: Parcel,
    options: { keepalive?: true; signal?: AbortSignal },
  ): Promise<boolean>;
}

interface Entry {
  attemptId: string;
  newest: SavedRun;
  /** The newest checkpoint that is packed and can be sent at once. */
  ready?: Parcel;
  deliveredStep: number;
  dueAtMs: number;
  upload?: Promise<void>;
  cancel: AbortController;
  /**
   * The attempt has left this host. The entry is deleted once the server has its newest checkpoint.
   */
  parted?: true;
  /** Its attempt is being given back. `awaited`: a sync has already waited for it. */
  handOver?: 'new' | 'awaited';
  failed?: true;
}

/** Takes each attempt's newest checkpoint to the server. */
export class Courier {
  readonly #carrier: Carrier;
  readonly #entries = new Map<string, Entry>();
  /** For each attempt, the large state that the server has. */
  readonly #known = new Map<string, State>();
  readonly #onGone: (attemptId: string) => void;
  #linkFreeAtMs = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onGone`: the server has the last checkpoint of an attempt that has parted, or will not take it. */
  constructor(carrier: Carrier, onGone: (attemptId: string) => void) {
    this.#carrier = carrier;
    this.#onGone = onGone;
  }

  /** How many attempts that were given back have a checkpoint that will not be sent in moments. */
  get unsent(): number {
    return [...this.#entries.values()].filter(
      ({ handOver, failed, newest }) =>
        handOver && (failed || newest.bytes.length > KEEPALIVE_BYTES),
    ).length;
  }

  /**
   * The last uploads of the attempts given back since the previous call. `again` adds those that have
   * failed, and tries them at once.
   */
  handOvers(again = false): Promise<void>[] {
    const due = [...this.#entries.values()].filter(
      ({ handOver, upload }) => handOver === 'new' || (handOver && again && !upload),
    );
    for (const entry of due) entry.handOver = 'awaited';
    return due.map((entry) => this.#sendNewest(entry));
  }

  /** The server has this state of the attempt. */
  know(attemptId: string, { step, bytes }: State): void {
    if (bytes.length > KEPT_READY_BYTES) this.#known.set(attemptId, { step, bytes });
    else this.#known.delete(attemptId);
  }

  offer(attemptId: string, newest: SavedRun): void {
    const entry = this.#entries.get(attemptId) ?? {
      attemptId,
      newest,
      deliveredStep: 0,
      dueAtMs: performance.now() + SHORTEST_GAP_MS - newest.computeMs,
      cancel: new AbortController(),
    };
    this.#entries.set(attemptId, entry);
    entry.newest = newest;
    if (newest.bytes.length <= KEPT_READY_BYTES) this.#prepare(entry, newest).catch(() => {});
    this.#sendDue();
  }

  /** Sends all that is new, due or not. */
  flush(): void {
    for (const entry of this.#entries.values()) void this.#sendNewest(entry);
  }

  /** The attempt is being given back, so its newest checkpoint goes now. */
  handOver(attemptId: string): void {
    const entry = this.#entries.get(attemptId);
    if (entry) {
      entry.handOver ??= 'new';
      void this.#sendNewest(entry);
    }
    this.part(attemptId);
  }

  /** The attempt has left this host unfinished. Its newest checkpoint is sent through any outage. */
  part(attemptId: string): void {
    const entry = this.#entries.get(attemptId);
    if (!entry) {
      this.#known.delete(attemptId);
      return;
    }
    entry.parted = true;
    this.#letGoIfSent(entry);
  }

  /** The server has no use for this attempt's checkpoints. */
  drop(attemptId: string): void {
    this.#entries.get(attemptId)?.cancel.abort();
    this.#entries.delete(attemptId);
    this.#known.delete(attemptId);
  }

  /** `leaving`: the page is closing, and what is ready and fits goes in requests that outlive it. */
  close(leaving: boolean): void {
    clearTimeout(this.#timer);
    const entries = [...this.#entries.values()];
    const parcels = entries
      .flatMap(({ ready, deliveredStep }) => (ready && ready.step > deliveredStep ? ready : []))
      .sort((a, b) => a.body.length - b.body.length);
    for (const { cancel } of entries) cancel.abort();
    this.#entries.clear();
    this.#known.clear();
    let roomBytes = leaving ? KEEPALIVE_BYTES : -1;
    for (const parcel of parcels) {
      roomBytes -= parcel.body.length;
      if (roomBytes >= 0) this.#carrier.putCheckpoint(parcel, { keepalive: true }).catch(() => {});
    }
  }

  #letGoIfSent({ attemptId, parted, newest, deliveredStep }: Entry): void {
    if (!parted || newest.step > deliveredStep || !this.#entries.delete(attemptId)) return;
    this.#known.delete(attemptId);
    this.#onGone(attemptId);
  }

  #sendDue(): void {
    clearTimeout(this.#timer);
    const waiting = [...this.#entries.values()]
      .filter((entry) => !entry.upload && entry.newest.step > entry.deliveredStep)
      .sort((a, b) => a.dueAtMs - b.dueAtMs);
    for (const entry of waiting) {
      const waitMs = Math.max(entry.dueAtMs, this.#linkFreeAtMs) - performance.now();
      if (waitMs > 0) {
        this.#timer = setTimeout(() => this.#sendDue(), waitMs + LINGER_MS);
        return;
      }
      void this.#sendNewest(entry);
    }
  }

  async #sendNewest(entry: Entry): Promise<void> {
    while (entry.upload) await entry.upload;
    if (entry.newest.step <= entry.deliveredStep || entry.cancel.signal.aborted) return;
    entry.upload = this.#upload(entry).finally(() => {
      entry.upload = undefined;
      this.#letGoIfSent(entry);
      this.#sendDue();
    });
    await entry.upload;
  }

  async #upload(entry: Entry): Promise<void> {
    const { heartbeatMs } = this.#carrier;
    const { attemptId, newest, cancel } = entry;
    const { bytes, computeMs } = newest;
    const startMs = performance.now();
    let gapMs = Math.max(
      SHORTEST_GAP_MS,
      SHORTEST_GAP_BEATS * heartbeatMs,
      Math.min(heartbeatMs, computeMs * SHARE_AT_RISK),
    );
    // The upload reserves bandwidth for its uncompressed size, so that large checkpoints do not all
    // start together.
    const bookedMs = bytes.length > KEEPALIVE_BYTES ? bytes.length / BYTES_PER_MS : 0;
    this.#linkFreeAtMs = Math.max(this.#linkFreeAtMs, startMs) + bookedMs;
    try {
      let refundMs = bookedMs;
      const send = async (earlier?: State): Promise<boolean> => {
        const parcel = await this.#prepare(entry, newest, earlier);
        this.#linkFreeAtMs += parcel.body.length / BYTES_PER_MS - refundMs;
        refundMs = 0;
        return this.#carrier.putCheckpoint(parcel, { signal: cancel.signal });
      };
      const earlier = this.#known.get(attemptId);
      if (!(earlier && (await send(earlier)))) await send();
      if (!cancel.signal.aborted) this.know(attemptId, newest);
      entry.deliveredStep = newest.step;
      entry.failed = undefined;
      // The next upload waits three times as long as this one took, to spare a slow link or a slow
      // processor.
      if (bookedMs > 0) gapMs = Math.max(gapMs, 4 * (performance.now() - startMs));
    } catch {
      entry.failed = true;
      gapMs = performance.now() - startMs + (1 + Math.random()) * Math.max(gapMs, heartbeatMs);
    }
    entry.dueAtMs = startMs + gapMs;
  }

  async #prepare(entry: Entry, saved: SavedRun, earlier?: State): Promise<Parcel> {
    const { attemptId, ready } = entry;
    const { step, progress, computeMs, resumedAt, bytes } = saved;
    const standing = { attemptId, step, progress, computeMs, resumedAt };
    if (earlier)
      return { ...standing, since: earlier.step, body: await packChanges(earlier.bytes, bytes) };
    if (ready?.step === step) return ready;
    const parcel = { ...standing, body: await pack(bytes) };
    if (step > (entry.ready?.step ?? 0) && parcel.body.length <= KEPT_READY_BYTES)
      entry.ready = parcel;
    return parcel;
  }
}
