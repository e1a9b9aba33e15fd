import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Experiment, Settings } from './experiment.ts';
import type { Simulator } from './simulator-worker.ts';

interface Bench {
  experiment?: Experiment;
  run(scenario: Experiment['scenario'], settings: Settings): Promise<void>;
  cancel(): void;
}

/** Simulates one policy after another in a worker. A run never yields, so cancelling ends the worker. */
export function useExperiment(): Bench {
  const [experiment, setExperiment] = useState<Experiment>();
  const current = useRef<Worker>(undefined);

  const [cancel] = useState(() => (): void => {
    current.current?.terminate();
    setExperiment((last) => (last?.state === 'running' ? { ...last, state: 'cancelled' } : last));
  });
  useEffect(() => cancel, [cancel]);

  async function run(scenario: Experiment['scenario'], settings: Settings): Promise<void> {
    cancel();
    const worker = new Worker(new URL('./simulator-worker.ts', import.meta.url), {
      type: 'module',
    });
    current.current = worker;
    const simulator = wrap<Simulator>(worker);
    const broken = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error('The simulator could not be loaded. Try again.'));
    });

    let now: Experiment = { scenario, settings, state: 'running', results: [], failures: [] };
    const { policies, ...options } = settings;
    for (const policy of policies) {
      setExperiment(now);
      try {
        const simulating = simulator.runPolicy(scenario, { ...options, policy });
        now = {
          ...now,
          results: [...now.results, await Promise.race([simulating, broken])],
        };
      } catch (error) {
        now = {
          ...now,
          failures: [...now.failures, { policy, message: (error as Error).message }],
        };
      }
    }
    worker.terminate();
    setExperiment({ ...now, state: 'done' });
  }

  return { experiment, run, cancel };
}
