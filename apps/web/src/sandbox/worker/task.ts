import {
  type AppTask,
  type BagBrief,
  type HostedTask,
  isAsset,
  overLimit,
  type SetupTask,
} from '@tabgrid/core';
import { type Job, longestSaveGapMs, type Notify, unusableCheckpoint } from '../messages.ts';
import { macrotask } from '../turns.ts';
import {
  type Checkpoint,
  decodeCheckpoint,
  encodeCheckpoint,
  hashOfCheckpoint,
} from './checkpoint-format.ts';
import type { FileShelf } from './file-shelf.ts';
import { Pacer } from './pacer.ts';
import { realMs } from './real-time.ts';
import type { SavedFiles } from './saved-files.ts';
import type { TaskSources } from './task-sources.ts';
import type { Throttle } from './throttle.ts';
import { parentsOf } from './values.ts';

const NOT_DUE = Promise.resolve();
/** Work that a task left running stops at its next call, or it would draw from the next task. */
const never = (): Promise<never> => new Promise(() => {});

/** A damaged checkpoint of this host's own is passed over. Another host's is an error. */
function restore({ checkpoint, leasedStep, ageMs }: Job): Checkpoint | undefined {
  const saved = checkpoint && decodeCheckpoint(checkpoint, ageMs);
  if (leasedStep === undefined || (saved && saved.step >= leasedStep)) return saved;
  const why = saved ? `it is at step ${saved.step}, not ${leasedStep}` : 'it is unreadable';
  throw new Error(unusableCheckpoint(why));
}

export interface Services {
  shelf: FileShelf;
  results: SavedFiles;
  sources: TaskSources;
  throttle: Throttle;
  preview: AppTask['preview'];
  notify: Notify;
  /** Whether the task has returned. */
  isOver(): boolean;
}

/** What a set-up is given, and every task too. */
export function createSetupTask(
  bag: BagBrief,
  { shelf, sources, throttle, isOver }: Pick<Services, 'shelf' | 'sources' | 'throttle' | 'isOver'>,
): SetupTask {
  const files = bag.files.map(({ name }) => name).filter((name) => !isAsset(name));
  return {
    files,
    random: sources.random,
    async file(name, range): Promise<Uint8Array> {
      if (bag.files.some((file) => file.name === name)) {
        throttle.idle();
        return shelf.read(name, range).finally(() => (isOver() ? never() : throttle.begin()));
      }
      const names = files.map((each) => JSON.stringify(each)).join(', ');
      throw new Error(
        `The bag has no file named ${JSON.stringify(name)}. ` +
          (names ? `It has ${names}.` : 'Submit one with --file.'),
      );
    },
  };
}

/** The `task` that an app is given. */
export function createTask(job: Job, services: Services): HostedTask {
  const { shelf, results, sources, throttle, preview, notify, isOver } = services;
  const { bag, index } = job;
  const saved = restore(job);
  if (saved) sources.resumeFrom(saved.random, saved.sources);
  const pacer = new Pacer(realMs, longestSaveGapMs(bag.timeoutMs));
  let step = saved?.step ?? 0;
  let eagerStep = job.eagerSaves ? 1 : 0;
  const marks = job.marks?.filter((mark) => mark > step) ?? [];
  let nextMark = marks.shift() ?? 0;
  let yielding: Promise<void> | undefined;
  let warned = false;
  shelf.keepOnly(bag.files);
  for (const { name, bytes } of saved?.files ?? []) results.save(name, bytes);

  /**
   * Saves nothing when the files do not fit. The task goes on, since its last saved checkpoint is
   * still sound.
   */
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
    // A call with no state saves nothing. A resumed app would start over while its random numbers
    // went on.
    if (state === undefined || bag.straight) return undefined;
    const checkpoint = { step, ...sources.save(), state };
    if (results.all.length > 0) return withFiles(checkpoint);
    const bytes = encodeCheckpoint(checkpoint);
    if (bytes.length <= bag.limits.checkpointBytes) return bytes;
    throw new Error(overLimit('The checkpoint', 'checkpointBytes', bag.limits.checkpointBytes));
  }

  const task: Omit<HostedTask, 'parents' | 'parentRows'> = {
    ...createSetupTask(bag, services),
    index,
    get restored(): unknown {
      sources.atRestored();
      return saved?.state;
    },
    checkpoint(state, progress): Promise<void> {
      if (isOver()) return never();
      step++;
      sources.atCheckpoint();
      if (step === eagerStep) eagerStep *= 3;
      else if (step !== nextMark && !pacer.isDue()) {
        throttle.atCheckpoint(pacer.readAtMs);
        return NOT_DUE;
      }
      const startMs = realMs();
      const isMark = step === nextMark;
      if (isMark) nextMark = marks.shift() ?? 0;
      const bytes = encode(state);
      const hash = isMark && bytes ? hashOfCheckpoint(bytes) : undefined;
      notify({ type: 'checkpoint', step, progress, bytes, hash });
      if (step === job.toStep) return never();
      pacer.saved(startMs);
      throttle.atCheckpoint(pacer.readAtMs);
      // An app that never awaits, as in Python, would otherwise pile up a channel for each save.
      yielding ??= macrotask().then(() => {
        yielding = undefined;
        return isOver() ? never() : undefined;
      });
      return yielding;
    },
    preview: (picture) =>
      preview(typeof picture === 'function' ? () => sources.unseen(picture) : picture),
    saveFile: async (name, bytes) => results.save(name, bytes),
  };
  return Object.defineProperties(task, parentsOf(job)) as HostedTask;
}
