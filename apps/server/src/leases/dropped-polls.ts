import type { Grid } from '../grid.ts';
import { hostLeaves } from './expiry.ts';

/** A host that drops a poll in order to report sends its next sync well within this. */
const FOLLOW_UP_MS = 2_000;

/** A tab that is closed without a word still drops its poll. If nothing follows, it has left. */
export class DroppedPolls {
  readonly #grid: Grid;
  readonly #timers = new Map<number, NodeJS.Timeout>();

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  /** `polledAt` is when the dropped poll last renewed the lease. */
  add(hostId: number, polledAt: number): void {
    const conclude = (): void => {
      this.#timers.delete(hostId);
      // Should this fail, the lease still runs out.
      hostLeaves(this.#grid, hostId, polledAt).catch(() => {});
    };
    this.heardFrom(hostId);
    this.#timers.set(hostId, setTimeout(conclude, FOLLOW_UP_MS).unref());
  }

  heardFrom(hostId: number): void {
    clearTimeout(this.#timers.get(hostId));
    this.#timers.delete(hostId);
  }
}
