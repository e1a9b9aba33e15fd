import { parentPort, workerData } from 'node:worker_threads';
import { instrument } from './instrument.ts';
import type { Instrumented } from './instrument-thread.ts';

function attempt(): Instrumented {
  try {
    return { module: instrument(workerData.module, workerData.resumable) };
  } catch (error) {
    return { fault: (error instanceof Error && error.message) || 'Binaryen cannot rewrite it' };
  }
}

parentPort?.postMessage(attempt());
