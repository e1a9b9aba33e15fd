export interface TimeUnit {
  name: string;
  seconds: number;
}

/** The unit in which an axis up to `seconds` has small round ticks. */
export function unitFor(seconds: number): TimeUnit {
  if (seconds >= 4 * 3600) return { name: 'h', seconds: 3600 };
  return seconds >= 4 * 60 ? { name: 'min', seconds: 60 } : { name: 's', seconds: 1 };
}
