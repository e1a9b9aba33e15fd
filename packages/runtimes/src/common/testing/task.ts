import { vi } from 'vitest';
import {
  decodeCheckpoint,
  encodeCheckpoint,
} from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import { TaskSources } from '../../../../../apps/web/src/sandbox/worker/task-sources.ts';

export const START_SECONDS = 2e9;
export const bagOf = (seed) => ({ seed, clock: [{ index: 0, seconds: START_SECONDS }] });

/** A task that saves at every checkpoint, and may start from one. */
export function taskOf({ index = 0, from = undefined, data = {}, seed = 0 } = {}) {
  const saved = from && decodeCheckpoint(from);
  let own = new TaskSources(bagOf(seed), index);
  const task = {
    index,
    restored: saved?.state,
    random: () => own.random(),
    files: Object.keys(data),
    file: vi.fn(async (name) => new TextEncoder().encode(data[name])),
    saveFile: vi.fn(async () => {}),
    saves: [],
    begin() {
      own = new TaskSources(bagOf(seed), index);
      if (saved) own.resumeFrom(saved.random, saved.sources);
      return own;
    },
    checkpoint(state, progress) {
      own.atCheckpoint();
      if (state === undefined) return;
      task.saves.push({ bytes: encodeCheckpoint({ step: 1, ...own.save(), state }), progress });
    },
  };
  return task;
}
