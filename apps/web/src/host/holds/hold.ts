// Why a host that has been started is not computing.
import type { Settings } from '../storage/database.ts';

export interface Conditions {
  /** Undefined where the browser does not tell. */
  onBattery?: boolean;
  metered?: boolean;
  /** Whether any of this browser's volunteer tabs is on screen. */
  visible: boolean;
}

export type Hold = 'paused' | 'hours' | 'battery' | 'metered' | 'visible' | 'hidden';

export const PAUSE_MS = 3_600_000;

function withinHours({ from, to }: NonNullable<Settings['hours']>, now: Date): boolean {
  const time = now.toTimeString().slice(0, 5);
  return from < to ? from <= time && time < to : from <= time || time < to;
}

export function holdOf(settings: Settings, conditions: Conditions, now: Date): Hold | undefined {
  const { pausedUntil = 0, hours, onBattery, onMetered, only } = settings;
  if (now.getTime() < pausedUntil) return 'paused';
  if (hours && !withinHours(hours, now)) return 'hours';
  if (conditions.onBattery && !onBattery) return 'battery';
  if (conditions.metered && !onMetered) return 'metered';
  const seen = conditions.visible ? 'visible' : 'hidden';
  return only && only !== seen ? seen : undefined;
}
