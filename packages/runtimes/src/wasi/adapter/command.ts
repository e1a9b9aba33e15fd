import { type HostedTask, overLimit, type TaskTexts } from '@tabgrid/core';
import { returnLeftFiles } from '../../common/adapter/left-files.ts';
import { Clocks, type Start } from './clocks.ts';
import { Disk } from './disk.ts';
import { describeEnd } from './failure.ts';
import { argumentsOf, lineOf, parentFiles } from './given.ts';
import { Process } from './process.ts';
import { MIB, type Settings } from './settings.ts';
import { restore, type Saved, save } from './snapshot.ts';
import { Stderr } from './stderr.ts';
import { readStdout } from './stdout.ts';
import { createSystem } from './system.ts';

export interface Command {
  module: WebAssembly.Module;
  data: ReadonlyMap<string, Uint8Array>;
  settings: Settings;
  start: Start;
}

/** A state that was too large may shrink, but finding out takes a second or so. */
const RETRY_SAVE_MS = 60_000;
const KEPT_STDOUT_BYTES = 12_000;

/** Calls `task.checkpoint` once for each step, whether or not the state can be saved. */
function checkpointer(task: HostedTask<Saved>, saved: Saved, limit: number): () => Promise<void> {
  let retryAtMs = 0;
  return async () => {
    try {
      await task.checkpoint(performance.now() < retryAtMs ? undefined : saved);
    } catch {
      if (retryAtMs === 0) {
        const why = overLimit("The program's compressed state", 'checkpointBytes', limit);
        console.log(`${why}, so it carries on without checkpoints while that lasts.`);
      }
      retryAtMs = performance.now() + RETRY_SAVE_MS;
    }
  };
}

function stdinOf({ data, settings }: Command, { input }: TaskTexts): Uint8Array {
  if (!settings.stdin) return lineOf(input);
  const [name = ''] = argumentsOf([settings.stdin], input);
  const file = data.get(name);
  if (file) return file;
  throw new Error(
    `--stdin names ${JSON.stringify(name)}, which is not among the task's files. Give it with --file or --file-column.`,
  );
}

function checkStdout({ stdout, outputBytes, resultBytes }: Settings, sizeBytes: number): void {
  const what = 'What the program printed';
  if (stdout !== undefined && sizeBytes > resultBytes)
    throw new Error(`${overLimit(what, 'resultBytes', resultBytes)}.`);
  if (stdout !== undefined || sizeBytes <= outputBytes) return;
  throw new Error(
    `${overLimit(what, 'outputBytes', outputBytes)}. Give --stdout NAME to return it as a file.`,
  );
}

/** The end of what the program printed stands where another language's stack would. */
function failure(message: string, stdout: Uint8Array): Error {
  const text = new TextDecoder().decode(stdout.subarray(-KEPT_STDOUT_BYTES));
  const heading = stdout.length > KEPT_STDOUT_BYTES ? 'The end of its stdout' : 'Its stdout';
  return Object.assign(new Error(message), {
    traceback: text ? `${message}\n${heading}:\n${text}` : message,
  });
}

export async function runCommand(
  command: Command,
  texts: TaskTexts,
  task: HostedTask<Saved>,
): Promise<string> {
  const { module, data, settings, start } = command;
  const given = [...data].sort(([a], [b]) => (a < b ? -1 : 1));
  const stderr = new Stderr();
  const disk = new Disk(
    {
      stdin: stdinOf(command, texts),
      data: new Map([...given, ...parentFiles(texts)]),
      startSeconds: start.startSeconds,
    },
    {
      diskBytes: settings.memoryMib * MIB,
      checkStdout: (sizeBytes) => checkStdout(settings, sizeBytes),
    },
  );
  const clocks = new Clocks(start, (): number => process.burnt);
  const system = createSystem({
    args: argumentsOf(settings.args, texts.input),
    env: argumentsOf(settings.env ?? [], texts.input),
    disk,
    clocks,
    random: task.random,
    writeStderr: (bytes) => stderr.write(bytes),
    get memory() {
      return process.memory;
    },
  });
  const process: Process = await Process.start(module, system);
  const machine = { process, disk, clocks };
  if (task.restored) restore(machine, task.restored.image, settings);

  const saved: Saved = {
    // Read only when a save is due.
    get image() {
      return save(machine, settings);
    },
  };
  const checkpoint = checkpointer(task, saved, settings.checkpointBytes);
  let end = process.step();
  while (!end) {
    if (settings.checkpoints) await checkpoint();
    end = process.step();
  }

  stderr.flush();
  const { okExit, stdout: name } = settings;
  const printed = disk.stdout.data;
  if (!('status' in end && (okExit ?? [0]).includes(end.status))) {
    const usedMib = process.rawMemory.buffer.byteLength / MIB;
    throw failure(describeEnd(end, stderr.tail, usedMib, settings.memoryMib), printed);
  }
  const left = disk.results();
  if (left.some(([each]) => each === name))
    throw new Error(`The program wrote ${name}, and --stdout has that name too.`);
  await returnLeftFiles(task, left);
  if (name !== undefined) {
    await task.saveFile(name, printed);
    return `{"status":${end.status}}`;
  }
  return okExit ? `{"status":${end.status},"stdout":${readStdout(printed)}}` : readStdout(printed);
}
