import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { type Draft, settingsFor, workKey } from '../draft.ts';
import type { Tried } from './run-trial.ts';

export interface Trial {
  start(index: number | 'reduce'): void;
  stop(): void;
  isRunning: boolean;
  progress?: number;
  tried?: Tried;
  /** The code, or what it is given, is no longer what was tried. */
  isStale: boolean;
  error?: Error;
}

function fingerprintOf(draft: Draft): string {
  return workKey(draft) + JSON.stringify(settingsFor('trial', draft));
}

export function useTrial(draft: Draft, project: string | undefined): Trial {
  const running = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<number>();
  const { mutate, reset, data, error, isPending } = useMutation({
    async mutationFn(index: number | 'reduce') {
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
