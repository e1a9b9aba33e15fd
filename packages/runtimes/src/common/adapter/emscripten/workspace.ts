// The folder that an interpreter's tasks run in: what they find there, and what they leave.
import type { HostedTask, SetupTask, Sources, TaskTexts } from '@tabgrid/core';
import {
  type CommandSettings,
  describeExit,
  failure,
  isGoodExit,
  outputOfCommand,
  stdinFile,
} from '../command.ts';
import { argumentsOf, lineOf, parentFiles } from '../given.ts';
import { returnLeftFiles } from '../left-files.ts';
import { savedOf } from './checkpoints.ts';
import { Disk } from './disk.ts';
import type { FileSystem } from './engine.ts';
import { Streams } from './streams.ts';
import { WorkingFiles } from './working-files.ts';

export const FOLDER = '/app';
const READ_ONLY = 0o444;

/** An error that nothing caught. */
export interface Thrown {
  message: string;
  traceback: string;
}

export interface OpenTask {
  /** The data files that the task can read. */
  names: string[];
  files: WorkingFiles;
  /** The state in the checkpoint that the task resumes from. */
  restored?: Uint8Array;
  mark(place: string): void;
  saveFile(name: string, bytes: Uint8Array): void;
  /** Returns the files that the task has saved, or left in the folder. */
  finish(): Promise<void>;
}

export class Workspace {
  readonly disk: Disk;
  readonly streams = new Streams();
  /** The data files that every task has. */
  readonly common: string[];
  readonly #fs: FileSystem;
  readonly #sources: Sources;
  readonly #packages: readonly string[];

  /** `packages` are those of the bag's files that are installed, and are no data. */
  constructor(
    fs: FileSystem,
    sources: Sources,
    files: readonly string[],
    packages: readonly string[],
  ) {
    this.disk = new Disk(fs);
    this.#fs = fs;
    this.#sources = sources;
    this.#packages = packages;
    this.common = files.filter((name) => !packages.includes(name));
  }

  /** An interpreter reads files without waiting, so they must all be there before it starts. */
  async lay(from: SetupTask, names = this.common): Promise<void> {
    // Two names, such as "a" and "./a", may be one path.
    for (const name of names) this.disk.put(`${FOLDER}/${name}`, await from.file(name));
    for (const name of names) this.#fs.chmod(`${FOLDER}/${name}`, READ_ONLY);
  }

  async open(task: HostedTask): Promise<OpenTask> {
    const names = task.files.filter((name) => !this.#packages.includes(name));
    const own = names.filter((name) => !this.common.includes(name));
    await this.lay(task, own);
    const saved = savedOf(task.restored);
    const files = new WorkingFiles(this.disk, 1000 * this.#sources.startSeconds, saved?.files);
    const saves = new Map<string, Promise<unknown>>();
    return {
      names,
      files,
      restored: saved?.pickle,
      mark: (place) => {
        this.#sources.mark(place);
        files.mark(place);
      },
      saveFile(name, bytes): void {
        const saving = Promise.all([saves.get(name), task.saveFile(name, bytes)]);
        // `finish` reports the failure, unless the task has failed for another reason by then.
        saving.catch(() => {});
        saves.set(name, saving);
      },
      async finish(): Promise<void> {
        await Promise.all(saves.values());
        const left = files.leftIn(FOLDER).filter(([name]) => !saves.has(name));
        await returnLeftFiles(task, left);
      },
    };
  }

  /** `start` runs the script to its end, and gives its exit status. */
  async runScript(
    settings: CommandSettings,
    texts: TaskTexts,
    task: HostedTask,
    start: (args: string[], env: string[]) => number | Thrown,
  ): Promise<string> {
    const { disk, streams } = this;
    this.#fs.mkdirTree(`${FOLDER}/out`);
    for (const [name, bytes] of parentFiles(texts)) disk.put(`${FOLDER}/${name}`, bytes);
    const { files } = await this.open(task);
    const onStdin = stdinFile(settings, texts, task.files);
    streams.beginScript(
      settings,
      onStdin === undefined ? lineOf(texts.input) : await task.file(onStdin),
    );
    const { args, env = [] } = settings;
    const end = start(argumentsOf(args, texts.input), argumentsOf(env, texts.input));
    streams.flush();
    const { printed, fault, tail } = streams;
    if (fault) throw fault;
    if (typeof end !== 'number') throw failure(end.message, printed, end.traceback);
    if (!isGoodExit(settings, end)) throw failure(describeExit(end, tail), printed);
    return outputOfCommand(settings, task, { status: end, printed, written: files.leftIn(FOLDER) });
  }
}
