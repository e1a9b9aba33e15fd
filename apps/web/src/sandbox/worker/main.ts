// A worker: it loads one bag's app and runs that bag's tasks, one at a time.
import type { BagBrief, HostedModule, SetupTask } from '@tabgrid/core';
import { expose } from 'comlink';
import type { Job, Notify, WorkerApi } from '../messages.ts';
import { takingTurns } from '../turns.ts';
import { benchmark } from './benchmark.ts';
import { captureConsole } from './console.ts';
import { describeFailure } from './failure.ts';
import { FileShelf } from './file-shelf.ts';
import { type GraphicsWatch, watchGraphics } from './gpu-errors.ts';
import { lockDown, withholdGraphics } from './lock-down.ts';
import { neutralise } from './neutral/index.ts';
import { previewer } from './preview.ts';
import { realMs } from './real-time.ts';
import { SavedFiles } from './saved-files.ts';
import { createSetupTask, createTask } from './task.ts';
import { CurrentSources, TaskSources } from './task-sources.ts';
import { sleeper, Throttle } from './throttle.ts';
import { letOrderedBeCloned, runModule } from './values.ts';

// An app may replace these.
const { setTimeout, clearTimeout } = globalThis;

/** Timers are numbered in order, so a new one's number tells how many have been made. */
function newestTimer(): number {
  const id = setTimeout(() => {});
  clearTimeout(id);
  return id;
}

/** Runs `work`, then clears the timers that it left, which would otherwise fire in another task. */
async function withOwnTimers<T>(work: () => Promise<T>): Promise<T> {
  const before = newestTimer();
  try {
    return await work();
  } finally {
    const after = newestTimer();
    for (let id = before + 1; id < after; id++) clearTimeout(id);
  }
}

function serve(notify: Notify): WorkerApi {
  const shelf = new FileShelf(notify);
  const announce = (ms: number): void => notify({ type: 'rest', ms });
  const throttle = new Throttle({ now: realMs, sleep: sleeper(), announce });
  const previewTo = previewer(realMs);
  let appUrl = '';
  let app: HostedModule;
  let sources: CurrentSources;
  let graphics: GraphicsWatch | undefined;
  let opening: Promise<SetupTask> | undefined;
  let spent = false;
  let lastBag: BagBrief;
  /**
   * The load or run in progress. Notices from code that an earlier one left running are dropped.
   */
  let current: symbol | undefined;
  /** While a runtime is being proved no app has run, so whatever goes wrong is the host's fault. */
  let disprove: ((thrown: unknown) => void) | undefined;

  const fail = (thrown: unknown): void => {
    const blame = (): void => notify({ type: 'failed', error: describeFailure(thrown, appUrl) });
    if (disprove) disprove(thrown);
    else if (current && graphics) graphics.unlessLost(blame);
    else if (current) blame();
  };
  addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.error ?? new Error(event.message));
  });
  addEventListener('unhandledrejection', (event) => fail(event.reason));
  const log = captureConsole(notify, fail);
  lockDown(fail);

  async function attend<T>(work: (notify: Notify) => Promise<T>): Promise<T | undefined> {
    const turn = Symbol();
    current = turn;
    throttle.begin();
    try {
      const working = work((...message) => current === turn && notify(...message));
      const answer = working.catch((thrown) => void fail(thrown));
      return await (graphics ? graphics.guard(answer) : answer);
    } finally {
      current = undefined;
    }
  }

  async function open(source: Blob, bag: BagBrief): Promise<SetupTask> {
    if (bag.webgpu) graphics = watchGraphics(fail);
    else withholdGraphics();
    sources = new CurrentSources(new TaskSources(bag));
    neutralise(sources);
    letOrderedBeCloned();
    log.allow(bag.limits.logBytes);
    appUrl = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    app = await import(appUrl);
    return createSetupTask(bag, { shelf, sources: sources.active, throttle, isOver: () => false });
  }

  return {
    benchmark,
    throttle: (share) => throttle.setShare(share),
    supply: (name, file) => shelf.supply(name, file),
    prove: (source, bag) =>
      new Promise((resolve, reject) => {
        disprove = reject;
        throttle.begin();
        opening = open(source, bag);
        opening
          .then((task) => withOwnTimers(async () => app.proveRuntime?.(task, sources)))
          .then(resolve, reject);
      }).then(
        () => {
          disprove = undefined;
          return undefined;
        },
        (thrown) => describeFailure(thrown, appUrl).message,
      ),
    load: (source, bag) =>
      attend(async () => {
        const task = await (opening ?? open(source, bag));
        if (typeof app.default !== 'function' && !app.runOnText) {
          throw new Error(
            'The app has no default export that is a function. ' +
              'Write: export default function run(input, task) { ... }',
          );
        }
        await withOwnTimers(async () => app.prepareWorker?.(task, sources));
        await graphics?.drain();
      }),
    run: takingTurns(({ bag = lastBag, ...rest }) =>
      attend(async (notifyOfRun) => {
        lastBag = bag;
        const job: Job = { bag, ...rest };
        // The page is about to end this worker, and runs the job in another.
        if (spent) await new Promise(() => {});
        sources.active = new TaskSources(job.bag, job.index);
        log.allow(job.bag.limits.logBytes);
        const results = new SavedFiles(job.bag.limits);
        let isOver = false;
        const task = createTask(job, {
          shelf,
          results,
          sources: sources.active,
          throttle,
          isOver: () => isOver,
          preview: previewTo((picture) => notifyOfRun({ type: 'picture', picture })),
          notify(checkpoint): void {
            log.excuse();
            notifyOfRun(checkpoint);
          },
        });
        const outputText = await withOwnTimers(() => runModule(app, job, task));
        isOver = true;
        if (graphics) await graphics.drain();
        const files = results.all;
        const buffers = files.map(({ bytes }) => bytes.buffer);
        if (files.length > 0) notifyOfRun({ type: 'saved', files }, buffers);
        const text = outputText();
        spent = app.tidyWorker?.() === false;
        if (spent) notifyOfRun({ type: 'spent' });
        throttle.atEnd();
        return text;
      }),
    ),
  };
}

addEventListener(
  'message',
  ({ ports: [port] }) => {
    if (port) expose(serve(port.postMessage.bind(port) as Notify), port);
  },
  { once: true },
);
