import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { appOf, type Draft, settingsFor } from '../draft.ts';
import { keyOf } from '../uploads.ts';
import type { Tried } from './run-trial.ts';

export interface Trial {
  start(index: number): void;
  stop(): void;
  isRunning: boolean;
  progress?: number;
  tried?: Tried;
  /** The code, or what it is given, is no longer what was tried. */
  isStale: boolean;
  error?: Error;
}

function fingerprintOf(draft: Draft): string {
  const { modules, files, table, columnFiles, source, grid, reading } = draft;
  const keys = [appOf(draft), ...modules, ...files, ...table, ...columnFiles].map(keyOf);
  return JSON.stringify([keys, source, grid, reading, settingsFor('trial', draft)]);
}

export function useTrial(draft: Draft, project: string | undefined): Trial {
  const running = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<number>();
  const { mutate, reset, data, error, isPending } = useMutation({
    async mutationFn(index: number) {
      running.current = new AbortController();
      const watcher = { signal: running.current.signal, onProgress: setProgress };
      setProgress(undefined);
      if (!project) throw new Error('There is no project to try it in.');
      const { runTrial } = await import('./run-trial.ts');
      return { of: fingerprintOf(draft), tried: await runTrial(draft, project, index, watcher) };
    },
  });
  useEffect(() => () => running.current?.abort(), []);

  return {
    start: mutate,
    stop(): void {
      running.current?.abort();
      reset();
    },
    isRunning: isPending,
    progress,
    tried: data?.tried,
    isStale: data !== undefined && data.of !== fingerprintOf(draft),
    error: error && error.name !== 'AbortError' ? error : undefined,
  };
}
