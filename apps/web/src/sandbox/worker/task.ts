import { type AppTask, isAsset, overLimit } from '@tabgrid/core';
import { type Job, longestSaveGapMs, type Notify, unusableCheckpoint } from '../messages.ts';
import { type Checkpoint, decodeCheckpoint, encodeCheckpoint } from './checkpoint-format.ts';
import type { FileShelf } from './file-shelf.ts';
import { Pacer } from './pacer.ts';
import { firstRandomState, randomFrom } from './random.ts';
import type { SavedFiles } from './saved-files.ts';
import type { Throttle } from './throttle.ts';
import { macrotask } from './turns.ts';

const NOT_DUE = Promise.resolve();

/** A damaged checkpoint of this host's own is passed over. Another host's is an error. */
function restore({ checkpoint, leasedStep }: Job): Checkpoint | undefined {
  const saved = checkpoint && decodeCheckpoint(checkpoint);
  if (leasedStep === undefined || (saved && saved.step >= leasedStep)) return saved;
  const why = saved ? `it is at step ${saved.step}, not ${leasedStep}` : 'it is unreadable';
  throw new Error(unusableCheckpoint(why));
}

export interface Services {
  shelf: FileShelf;
  results: SavedFiles;
  throttle: Throttle;
  preview: AppTask['preview'];
  notify: Notify;
}

/** The `task` that an app is given. */
export function createTask(job: Job, services: Services): AppTask {
  const { shelf, results, throttle, preview, notify } = services;
  const { bag, index } = job;
  const saved = restore(job);
  const random = randomFrom(saved?.random ?? firstRandomState(bag.seed, index));
  const pacer = new Pacer(() => performance.now(), longestSaveGapMs(bag.timeoutMs));
  const files = bag.files.map(({ name }) => name).filter((name) => !isAsset(name));
  let step = saved?.step ?? 0;
  let eagerStep = job.eagerSaves ? 1 : 0;
  let yielding: Promise<void> | undefined;
  let warned = false;
  shelf.keepOnly(bag.files);
  for (const { name, bytes } of saved?.files ?? []) results.save(name, bytes);

  /** The last checkpoint that had room for the files is still sound, so the task goes on. */
  function withFiles(checkpoint: Checkpoint): Uint8Array | undefined {
    const { checkpointBytes } = bag.limits;
    const fileBytes = results.all.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (fileBytes < checkpointBytes) {
      const bytes = encodeCheckpoint({ ...checkpoint, files: results.all });
      if (bytes.length <= checkpointBytes) return bytes;
    }
    const why = overLimit(
      'The checkpoint with its result files',
      'checkpointBytes',
      checkpointBytes,
    );
    if (!warned) console.warn(`${why}, and was not saved. Save large files last.`);
    warned = true;
    return undefined;
  }

  function encode(state: unknown): Uint8Array | undefined {
    // With no state the app would start over, but its random numbers would not.
    if (state === undefined) return undefined;
    const checkpoint = { step, random: random.getState(), state };
    if (results.all.length > 0) return withFiles(checkpoint);
    const bytes = encodeCheckpoint(checkpoint);
    if (bytes.length <= bag.limits.checkpointBytes) return bytes;
    throw new Error(overLimit('The checkpoint', 'checkpointBytes', bag.limits.checkpointBytes));
  }

  return {
    index,
    restored: saved?.state,
    parents: JSON.parse(job.parents ?? '{}'),
    files,
    random: random.next,
    checkpoint(state, progress): Promise<void> {
      step++;
      if (step === eagerStep) eagerStep *= 3;
      else if (!pacer.isDue()) {
        throttle.atCheckpoint(pacer.readAtMs);
        return NOT_DUE;
      }
      notify({ type: 'checkpoint', step, progress, bytes: encode(state) });
      pacer.saved();
      throttle.atCheckpoint(pacer.readAtMs);
      // An app that never awaits, as in Python, would otherwise pile up a channel for each save.
      yielding ??= macrotask().then(() => {
        yielding = undefined;
      });
      return yielding;
    },
    preview,
    saveFile: async (name, bytes) => results.save(name, bytes),
    async file(name, range): Promise<Uint8Array> {
      if (bag.files.some((file) => file.name === name)) {
        throttle.idle();
        return shelf.read(name, range).finally(() => throttle.begin());
      }
      const names = files.map((each) => JSON.stringify(each)).join(', ');
      throw new Error(
        `The bag has no file named ${JSON.stringify(name)}. ` +
          (names ? `It has ${names}.` : 'Submit one with --file.'),
      );
    },
  };
}
