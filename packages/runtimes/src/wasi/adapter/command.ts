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
  { module, data, settings, start }: Command,
  texts: TaskTexts,
  task: HostedTask<Saved>,
): Promise<string> {
  const stdin = lineOf(texts.input);
  const given = [...data].sort(([a], [b]) => (a < b ? -1 : 1));
  const stderr = new Stderr();
  const limits = { outputBytes: settings.outputBytes, diskBytes: settings.memoryMib * MIB };
  const disk = new Disk(
    { stdin, data: new Map([...given, ...parentFiles(texts)]), stderr: stderr.fd },
    limits,
  );
  const clocks = new Clocks(start, (): number => process.burnt);
  const system = createSystem(argumentsOf(settings.args, texts.input), disk, clocks, task.random);
  const process: Process = await Process.start(module, system, settings.unwindMib * MIB);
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
    await checkpoint();
    end = process.step();
  }

  stderr.flush();
  if (!('status' in end) || end.status !== 0) {
    const usedMib = process.memory.buffer.byteLength / MIB;
    throw new Error(describeEnd(end, stderr.tail, usedMib, settings.memoryMib));
  }
  await returnLeftFiles(task, disk.results());
  return readStdout(disk.stdout.data);
}
