// The JavaScript half of an R task.
import {
  type HostedTask,
  NO_PARENT_INPUTS,
  type Preview,
  readWritten,
  type SetupTask,
  type Sources,
  type TaskTexts,
  type Written,
  writeValue,
} from '@tabgrid/core';
import { checkpointer } from '../../common/adapter/emscripten/checkpoints.ts';
import { MemoryImage } from '../../common/adapter/emscripten/memory-image.ts';
import { FOLDER, type Thrown, Workspace } from '../../common/adapter/emscripten/workspace.ts';
import type { Sexp } from './objects.ts';
import { type R, SCRIPT } from './r.ts';
import type { Settings } from './settings.ts';

export interface Session {
  run(texts: TaskTexts, task: HostedTask): Promise<string>;
  /** Whether the next task can have a fresh start. */
  isReusable(): boolean;
}

/** What tabgrid/session.R gives back. */
type Reply = { output: unknown } | Thrown;

function outputOf(reply: unknown): unknown {
  const given = reply as Reply;
  if ('output' in given) return given.output;
  throw Object.assign(new Error(given.message), { traceback: given.traceback });
}

/** Sources the app and runs its `setup`. Every task then starts from that moment. */
export async function openSession(
  r: R,
  settings: Settings,
  bag: SetupTask,
  sources: Sources,
): Promise<Session> {
  const { engine, objects } = r;
  const workspace = new Workspace(engine.FS, sources, settings.files, settings.packages);
  const { disk, streams } = workspace;
  r.connect(streams);
  await workspace.lay(bag);
  for (const [name, base64] of Object.entries(settings.sources)) {
    const text = atob(base64).replace(/^\xef\xbb\xbf/, '');
    const bytes = Uint8Array.from(text, (each) => each.charCodeAt(0));
    // The same file may be a read-only data file too.
    if (!settings.files.includes(name)) disk.put(`${FOLDER}/${name}`, bytes);
    // Rscript's reader takes a carriage return for a mistake.
    if (name === settings.app)
      disk.put(
        SCRIPT,
        bytes.filter((byte, at) => byte !== 13 || bytes[at + 1] !== 10),
      );
  }
  disk.seal('/usr');
  engine.FS.chdir(FOLDER);

  const seeding = { random_bytes: (count: Sexp) => r.randomBytes(count, sources) };
  r.bridge = { ...seeding, random: () => objects.make(bag.random()) };
  const { app, namespaces, script } = settings;
  const job = { app, namespaces, files: workspace.common, is_script: script !== undefined };
  const prepared = r.call('prepare', job);
  streams.flush();
  outputOf(prepared);
  const image = new MemoryImage(engine);
  const restoreDisk = disk.remember();

  async function runApp(texts: TaskTexts, task: HostedTask): Promise<string> {
    const { names, files, restored, mark, saveFile, finish } = await workspace.open(task);
    const snapshot = (): Uint8Array => r.callForBytes('snapshot');
    const checkpoint = checkpointer(task, files, snapshot, settings.checkpointBytes);
    const text = (object: Sexp): string => objects.read(object) as string;
    r.bridge = {
      ...seeding,
      random: () => objects.make(task.random()),
      restored: () => restored && objects.raw(restored),
      mark: (place) => void mark(text(place)),
      checkpoint(hasState, progress): undefined {
        checkpoint(
          objects.read(hasState) === true,
          (objects.read(progress) ?? undefined) as number | undefined,
        );
      },
      preview: () => void task.preview(() => outputOf(r.call('picture')) as Preview),
      save_file: (name, bytes) => void saveFile(text(name), objects.bytesOf(bytes)),
    };
    // The app's top level may run again, before the first statement of `run`.
    mark('import');
    const given: Record<string, Written> = {
      input: readWritten(texts.input),
      parents: readWritten(texts.parents),
      // Each input is a list of its own, even where all are numbers.
      parent_inputs:
        texts.parentInputs === undefined
          ? NO_PARENT_INPUTS
          : { ...(readWritten(texts.parentInputs) as object) },
      files: names,
      index: task.index,
    };
    const reply = r.call('execute', given);
    streams.flush();
    const output = writeValue(outputOf(reply));
    await finish();
    return output;
  }

  function run(texts: TaskTexts, task: HostedTask): Promise<string> {
    image.restore();
    restoreDisk();
    if (!script) return runApp(texts, task);
    return workspace.runScript(script, texts, task, ([, ...args], env) => {
      const status = r.runScript(app, args, env);
      if (status !== 1 || !streams.tail.endsWith('Execution halted\n')) return status;
      const traceback = streams.tail
        .slice(Math.max(0, streams.tail.search(/^Error(?![\s\S]*^Error)/m)))
        .trim();
      return {
        message: traceback.replace(/\n(Calls: |In addition: |Execution halted)[\s\S]*/, ''),
        traceback,
      };
    });
  }
  return { run, isReusable: () => image.isRestorable };
}
