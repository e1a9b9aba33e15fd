import type { BagStatus, Feasibility } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';
import { type Count, Counts } from '../layout/counts.tsx';
import { Time } from '../layout/time.tsx';

export const DEADLINE_TONES: Record<string, Tone> = {
  'deadline-safe': 'good',
  'deadline-met': 'good',
  'deadline-infeasible': 'bad',
  'deadline-missed': 'bad',
};

const VERDICTS: Record<Feasibility['verdict'], string> = {
  unknown: 'Cannot tell yet',
  safe: 'Looks feasible',
  tight: 'Only if the hosts stay',
  infeasible: 'Does not look feasible',
  met: 'Met',
  missed: 'Missed',
};

function Admission({ of }: { of: NonNullable<Feasibility['admission']> }): ReactNode {
  const counts: Count[] = [
    ['Backed up', formatCount(of.admitted), 'good'],
    ['No backup', formatCount(of.unprotected), 'busy'],
    ['Will be late', formatCount(of.late.length), 'bad'],
    ['Backup cost', of.replicationCost?.toFixed(2) ?? '–'],
  ];
  return <Counts counts={counts} />;
}

export function BagDeadline({ bag: { deadline, feasibility } }: { bag: BagStatus }): ReactNode {
  if (deadline === null) return null;
  return (
    <section className="card stack" aria-label="Deadline">
      <p className="spread">
        <strong>
          Deadline: <Time iso={deadline} />
        </strong>
        <span>{feasibility && VERDICTS[feasibility.verdict]}</span>
      </p>
      {feasibility?.admission && <Admission of={feasibility.admission} />}
    </section>
  );
}
