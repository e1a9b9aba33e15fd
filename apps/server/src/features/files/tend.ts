import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from '../../store/backend.ts';
import { findLostFiles } from '../../store/files/lost.ts';
import { collectCheckpoints } from './collect.ts';

const TEND_MS = 5_000;

/** The file store's frequent upkeep. It runs until `signal` aborts. */
export async function keepTending(backend: Backend, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(TEND_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await collectCheckpoints(backend, signal)
      .then(() => findLostFiles(backend))
      .catch((err) => backend.log.error({ err }, 'tending files failed'));
  }
}
