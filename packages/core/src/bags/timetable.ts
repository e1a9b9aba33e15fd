// What a primary-backup policy keeps with its bag from one turn to the next.

/** A stretch of one core's time. */
export interface CoreTime {
  readonly hostId: number;
  readonly core: number;
  readonly from: number;
  readonly to: number;
}

/** One run of a task. A task has a booking for each vote. A backup reserves time, but has no lease. */
export interface Booking {
  readonly task: number;
  /** Null while no host present may make the run. */
  readonly primary: CoreTime | null;
  /** `cost` is the share of its time that no earlier backup had reserved. */
  readonly backup: (CoreTime & { readonly cost: number }) | null;
}

export interface Timetable {
  /** When the policy last tried to draft a whole new timetable. */
  readonly triedAt: number;
  readonly bookings: readonly Booking[];
}
