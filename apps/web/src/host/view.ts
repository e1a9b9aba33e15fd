import type { Picture } from '../sandbox/messages.ts';
import type { Conditions, Hold } from './holds/hold.ts';
import type { Settings } from './storage/database.ts';

export type HostStatus =
  | 'stopped'
  | 'starting'
  | 'computing'
  | 'resting'
  | 'waiting'
  | 'held'
  | 'offline'
  | 'limited'
  | 'banned'
  | 'refused'
  | 'failed';

export interface TaskView {
  attemptId: string;
  bagName: string;
  /** The name of the bag's project. A peer of an older release does not give it. */
  project?: string;
  /** The peer whose task it is, if it is not this server's. */
  peer?: string;
  index: number;
  /** From 0 to 1, when the app says. */
  progress?: number;
  /** Whether it carried on from a checkpoint. */
  resumed: boolean;
  picture?: Picture;
}

/** Work that this browser keeps because the server does not have it yet. */
export interface Unsent {
  results: number;
  checkpoints: number;
}

export interface HostView {
  status: HostStatus;
  /** Why the host is offline, is refused or has failed, in words for the volunteer. */
  problem?: string;
  /** When a rate limit ends, by `Date.now()`. */
  retryAtMs?: number;
  hold?: Hold;
  /** As chosen. The fields below are what they come to on this device. */
  settings: Settings;
  conditions: Conditions;
  cores: number;
  maxCores: number;
  cpuPercent: number;
  memoryMib: number;
  webgpu: boolean;
  helpsPeers: boolean;
  /** Another tab of this browser runs the workers. The view is still live and the controls work. */
  elsewhere: boolean;
  /** The tasks on a core now. */
  tasks: TaskView[];
  /** Cores that the throttle keeps idle between two tasks. */
  resting: number;
  finished: number;
  unsent?: Unsent;
  /** How often the volunteer's data has been deleted since the page opened. */
  erasures: number;
}

/** This browser as a volunteer. `subscribe` and `getSnapshot` suit `useSyncExternalStore`. */
export interface Host {
  start(): void;
  stop(): void;
  change(settings: Partial<Omit<Settings, 'running'>>): void;
  /**
   * Stops, has the server forget the volunteer's name, and empties this browser's storage. Resolves to
   * whether there was any identity for the server to forget.
   */
  erase(): Promise<boolean>;
  subscribe(listener: () => void): () => void;
  getSnapshot(): HostView;
}

/** The part of the view that only the tab with the workers knows. */
export type Activity = Pick<
  HostView,
  'status' | 'problem' | 'retryAtMs' | 'tasks' | 'resting' | 'finished' | 'unsent'
>;

export const NO_ACTIVITY: Activity = { status: 'starting', tasks: [], resting: 0, finished: 0 };
export const STOPPED: Settings = { running: false, pausedUntil: undefined, finishing: undefined };
export const STARTED: Settings = { ...STOPPED, running: true };

export function problemOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
