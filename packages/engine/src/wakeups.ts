// Which waiting hosts a commit concerns. A host that misses a wake-up asks again in a heartbeat.
import type { Attempt, Task } from '@tabgrid/core';

export interface Wakeups {
  /** Hosts that lost an attempt or gained a reservation. */
  readonly hostIds: Set<number>;
  /** Tasks that came on offer. */
  offers: number;
  /** Hosts that learn of the commit from its replies. */
  answered?: readonly number[];
}

export function noWakeups(): Wakeups {
  return { hostIds: new Set(), offers: 0 };
}

/** A store calls this for each task that it saves. */
export function noteTaskChange(
  wakeups: Wakeups,
  task: Task,
  before: Pick<Task, 'state' | 'reservedFor'>,
): void {
  if (task.state === 'waiting' && before.state !== 'waiting') wakeups.offers += 1;
  if (task.reservedFor !== null && task.reservedFor !== before.reservedFor) {
    wakeups.hostIds.add(task.reservedFor);
  }
}

/** A store calls this for each attempt that it saves, other than a new one. */
export function noteAttemptChange(
  wakeups: Wakeups,
  attempt: Attempt,
  before: Attempt['state'],
): void {
  if (attempt.state !== before) wakeups.hostIds.add(attempt.hostId);
}

/** A few more hosts wake than there are offers, since an offer may not suit the first to ask. */
const SPARE_WAKEUPS = 32;

/** The polls that one process holds, at most one for each host. */
export class WaitingRoom<Poll> {
  readonly #polls = new Map<number, Poll>();
  /** The hosts that new work would interest, the longest waiting first. */
  readonly #withRoom = new Set<number>();

  get size(): number {
    return this.#polls.size;
  }

  enter(hostId: number, poll: Poll, hasRoom: boolean): void {
    this.take(hostId);
    this.#polls.set(hostId, poll);
    if (hasRoom) this.#withRoom.add(hostId);
  }

  take(hostId: number): Poll | undefined {
    const poll = this.#polls.get(hostId);
    this.#polls.delete(hostId);
    this.#withRoom.delete(hostId);
    return poll;
  }

  takeAll(): Poll[] {
    return [...this.#polls.keys()].map((hostId) => this.take(hostId) as Poll);
  }

  /** Takes the polls that the commit concerns. `enough` says whether they suffice for its offers. */
  takeWoken({ hostIds, offers }: Wakeups): { polls: Poll[]; enough: boolean } {
    const polls: Poll[] = [];
    for (const hostId of hostIds)
      if (this.#polls.has(hostId)) polls.push(this.take(hostId) as Poll);
    let wanted = offers > 0 ? offers + SPARE_WAKEUPS : 0;
    for (const hostId of this.#withRoom) {
      if (wanted === 0) break;
      wanted -= 1;
      polls.push(this.take(hostId) as Poll);
    }
    return { polls, enough: wanted === 0 };
  }
}
