import { group } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { BagFindings } from './bag-findings.tsx';
import type { Experiment } from './experiment.ts';
import { SharingFindings } from './sharing-findings.tsx';

/** Memoised, so that typing in the form above does not draw the charts again. */
export const Findings = memo(({ experiment }: { experiment: Experiment }): ReactNode => {
  const { scenario, settings, results, failures } = experiment;
  const heading = (
    <div className="spread">
      <h2>{scenario.name ?? 'Figures'}</h2>
      <p className="soft">
        Means of {countOf(settings.seeds, 'seed')} · verification {settings.verify} · hand-over{' '}
        {settings.handover ? 'on' : 'off'}
      </p>
    </div>
  );

  return (
    <>
      {[...group(failures, ({ message }) => message)].map(([message, failed]) => (
        <Notice key={message} tone="bad">
          {failed.map(({ policy }) => policy).join(', ')}: {message}
        </Notice>
      ))}
      {results.length > 0 &&
        ('servers' in scenario ? (
          <SharingFindings
            heading={heading}
            federation={scenario}
            sharings={results.filter((each) => 'servers' in each)}
          />
        ) : (
          <BagFindings
            heading={heading}
            scenario={scenario}
            trials={results.filter((each) => 'makespan' in each)}
          />
        ))}
    </>
  );
});
