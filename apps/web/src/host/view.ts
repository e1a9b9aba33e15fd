import type { Settings } from './storage/database.ts';

export type HostStatus = 'stopped' | 'starting' | 'computing' | 'waiting' | 'offline' | 'failed';

export interface TaskView {
  attemptId: string;
  bagName: string;
  /** The peer whose task it is, if it is not this server's. */
  peer?: string;
  index: number;
  /** From 0 to 1, when the app says. */
  progress?: number;
  /** Whether it carried on from a checkpoint. */
  resumed: boolean;
}

export interface HostView {
  status: HostStatus;
  /** Why the host is offline or has failed, in words for the volunteer. */
  problem?: string;
  cores: number;
  maxCores: number;
  memoryMib: number;
  webgpu: boolean;
  helpsPeers: boolean;
  /** Another tab of this browser runs the workers. The view is still live and the controls work. */
  elsewhere: boolean;
  /** The tasks on a core now. */
  tasks: TaskView[];
  finished: number;
}

/** This browser as a volunteer. `subscribe` and `getSnapshot` suit `useSyncExternalStore`. */
export interface Host {
  start(): void;
  stop(): void;
  change(settings: Partial<Omit<Settings, 'running'>>): void;
  subscribe(listener: () => void): () => void;
  getSnapshot(): HostView;
}

/** The part of the view that only the tab with the workers knows. */
export type Activity = Pick<HostView, 'status' | 'problem' | 'tasks' | 'finished'>;

export function problemOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
