import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import type { Experiment } from './experiment.ts';

type Props = { ready: boolean; experiment?: Experiment; onCancel: () => void };

export function RunControls({ ready, experiment, onCancel }: Props): ReactNode {
  const running = experiment?.state === 'running';
  const policies = experiment?.settings.policies ?? [];
  const done = experiment ? experiment.results.length + experiment.failures.length : 0;
  return (
    <>
      <div className="row">
        <button type="submit" className="button primary" disabled={!ready}>
          Run simulation
        </button>
        {running && (
          <button type="button" className="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <span className="soft" role="status">
          {running && `Simulating ${policies[done]}, ${done + 1} of ${policies.length}…`}
          {experiment?.state === 'cancelled' && `Cancelled after ${done} of ${policies.length}.`}
          {experiment?.state === 'done' && 'Finished.'}
        </span>
      </div>
      {running && (
        <Meter
          label="Policies simulated"
          value={done / policies.length}
          shares={{ good: done / policies.length, busy: 1 / policies.length }}
        />
      )}
    </>
  );
}
