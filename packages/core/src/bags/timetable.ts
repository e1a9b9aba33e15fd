// What a primary-backup policy keeps with its bag between one step and the next.

/** A stretch of one core's time. */
export interface CoreTime {
  readonly hostId: number;
  readonly core: number;
  readonly from: number;
  readonly to: number;
}

/** One run of a task, which needs one for each vote. Its backup is passive: no lease, only a place. */
export interface Booking {
  readonly task: number;
  /** Null while no host present may make the run. */
  readonly primary: CoreTime | null;
  /** `cost` is the share of its time that no earlier backup had reserved. */
  readonly backup: (CoreTime & { readonly cost: number }) | null;
}

export interface Timetable {
  /** When a new one was last tried, from nothing. */
  readonly triedAt: number;
  readonly bookings: readonly Booking[];
}
