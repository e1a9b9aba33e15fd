import { type HostedTask, overLimit, type TaskTexts } from '@tabgrid/core';
import {
  checkStdout,
  failure,
  isGoodExit,
  outputOfCommand,
  stdinFile,
} from '../../common/adapter/command.ts';
import { argumentsOf, lineOf, parentFiles } from '../../common/adapter/given.ts';
import { Stderr } from '../../common/adapter/stderr.ts';
import { Clocks, type Start } from './clocks.ts';
import { Disk } from './disk.ts';
import { describeEnd } from './failure.ts';
import { Process } from './process.ts';
import { MIB, type Settings } from './settings.ts';
import { restore, type Saved, save } from './snapshot.ts';
import { createSystem } from './system.ts';

export interface Command {
  module: WebAssembly.Module;
  data: ReadonlyMap<string, Uint8Array>;
  settings: Settings;
  start: Start;
}

/** A state that was too large may shrink, but finding out takes a second or so. */
const RETRY_SAVE_MS = 60_000;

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

export async function runCommand(
  command: Command,
  texts: TaskTexts,
  task: HostedTask<Saved>,
): Promise<string> {
  const { module, data, settings, start } = command;
  const given = [...data].sort(([a], [b]) => (a < b ? -1 : 1));
  const onStdin = stdinFile(settings, texts, [...data.keys()]);
  const stderr = new Stderr();
  const disk = new Disk(
    {
      stdin: (onStdin !== undefined && data.get(onStdin)) || lineOf(texts.input),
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
  const printed = disk.stdout.data;
  if (!('status' in end && isGoodExit(settings, end.status))) {
    const usedMib = process.rawMemory.buffer.byteLength / MIB;
    throw failure(describeEnd(end, stderr.tail, usedMib, settings.memoryMib), printed);
  }
  return outputOfCommand(settings, task, { status: end.status, printed, written: disk.results() });
}
