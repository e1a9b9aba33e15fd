// An interpreted task's checkpoint: its state as a pickle or as R serializes it, and
// the files that the task has written.
import { type HostedTask, overLimit } from '@tabgrid/core';
import type { SavedWorkingFiles, WorkingFiles } from './working-files.ts';

/** The rest of the limit is for what describes the parts. */
const SHARE_OF_LIMIT = 0.95;

interface Saved {
  pickle: Uint8Array;
  files: SavedWorkingFiles;
}

export function savedOf(restored: unknown): Saved | undefined {
  if (restored === undefined) return undefined;
  const { pickle, files } = (restored ?? {}) as Partial<Saved>;
  if (pickle instanceof Uint8Array && files) return { pickle, files };
  throw new Error('The checkpoint is unreadable: it is not that of this app.');
}

class FilesTooLarge extends Error {}

/** The last checkpoint that had room for the files is still sound, so a task with more goes on. */
export function checkpointer(
  task: HostedTask,
  files: WorkingFiles,
  pickle: () => Uint8Array,
  limit: number,
): (hasState: boolean, progress?: number) => void {
  // The getter runs only when a save is due, so other checkpoints pickle nothing.
  let saved: Saved;
  const state = {
    get pickle(): Uint8Array {
      saved = { pickle: pickle(), files: files.save() };
      const { changes, open } = saved.files;
      const contents = [
        ...changes.map(({ content }) => content),
        ...open.map(([, { bytes }]) => bytes),
      ];
      const fileBytes = contents.reduce((sum, content) => sum + (content?.length ?? 0), 0);
      const room = SHARE_OF_LIMIT * limit - saved.pickle.length;
      if (room > 0 && fileBytes > room) throw new FilesTooLarge();
      return saved.pickle;
    },
    get files(): SavedWorkingFiles {
      return saved.files;
    },
  };
  let calls = 0;
  let retryAt = 0;
  return (hasState, progress) => {
    files.atCheckpoint();
    try {
      // A save is sent before `checkpoint` returns, so the app need not wait for its promise.
      void task.checkpoint(hasState && ++calls >= retryAt ? state : undefined, progress);
    } catch (error) {
      if (!(error instanceof FilesTooLarge)) throw error;
      const why = overLimit('The checkpoint with its working files', 'checkpointBytes', limit);
      if (retryAt === 0) console.warn(`${why}, so the task carries on unsaved while that lasts.`);
      retryAt = 2 * calls;
    }
  };
}
