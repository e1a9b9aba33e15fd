import { parentPort, workerData } from 'node:worker_threads';
import { Unsupported } from '../rewrite/bytes.ts';
import { rewrite } from '../rewrite/rewrite.ts';
import type { Rewritten } from './rewrite-thread.ts';

function attempt(): Rewritten {
  try {
    return { module: rewrite(workerData.module, workerData.options) };
  } catch (error) {
    return { fault: (error as Error).message, isDamaged: !(error instanceof Unsupported) };
  }
}

parentPort?.postMessage(attempt());
