import type { TaskStory, Verdict } from '@tabgrid/core';
import { showInLines, writeValue } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Badge } from '../../design/badge.tsx';
import { formatCount, wholePercent } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';
import { StateBadge } from '../layout/state-badge.tsx';
import { formatDuration, Time } from '../layout/time.tsx';
import { Failure } from './failure.tsx';
import { ResultFiles } from './result-files.tsx';
import { ROLES } from './roles.ts';
import { describeStretch, stretchesOf } from './segments.tsx';
import { Verification } from './verification.tsx';
import './tasks.css';

type Told = TaskStory['attempts'][number];

const verdicts: Record<Verdict, { label: string; tone: Tone; meaning?: string }> = {
  valid: { label: 'Verified', tone: 'good' },
  unchecked: { label: 'Accepted', tone: 'good', meaning: 'It had no second vote.' },
  wrong: { label: 'Wrong', tone: 'bad', meaning: 'It counts against its owner.' },
  outvoted: {
    label: 'Outvoted',
    tone: 'bad',
    meaning: 'The fault may not be its owner’s, so nobody is blamed.',
  },
};

const names = new Intl.ListFormat('en-GB');

export function Attempts({ bagId, story }: { bagId: number; story: TaskStory }): ReactNode {
  const resultOf = ({ output, files }: Told | TaskStory): string => writeValue([output, files]);
  const accepted = resultOf(story);
  return (
    <section className="card stack" aria-label="Attempts">
      <h2>Attempts</h2>
      {story.verification && <Verification of={story.verification} />}
      {story.attempts.length === 0 ? (
        <p className="soft">No host has taken this task.</p>
      ) : (
        <ol className="entries">
          {story.attempts.map((attempt) => (
            <Attempt
              key={`${attempt.hostId} ${attempt.leasedAt}`}
              bagId={bagId}
              attempt={attempt}
              differs={attempt.output !== undefined && resultOf(attempt) !== accepted}
            />
          ))}
        </ol>
      )}
    </section>
  );
}

function originOf({ lineage, resumedAtStep, handedBy }: Told): string {
  const owners = `${lineage.length === 1 ? 'owner' : 'owners'} ${names.format(lineage.map(String))}`;
  return resumedAtStep === null
    ? `From the start. The work of ${owners}.`
    : `Handed over at step ${formatCount(resumedAtStep)}${handedBy === null ? '' : ` by host ${handedBy}`}. The work of ${owners}.`;
}

function checkpointsOf({ step, keptStep, resumedAtStep }: Told): string {
  const last = Math.max(step, keptStep ?? 0);
  const reached =
    last > (resumedAtStep ?? 0) ? `Last seen at checkpoint ${formatCount(last)}.` : '';
  const kept = keptStep === null ? '' : `The server keeps checkpoint ${formatCount(keptStep)}.`;
  return `${reached} ${kept}`;
}

type Props = { bagId: number; attempt: Told; differs: boolean };

function Attempt({ bagId, attempt, differs }: Props): ReactNode {
  const { hostId, state, leasedAt, computeMs, progress, trusted, output, error, log } = attempt;
  const verdict = attempt.verdict && verdicts[attempt.verdict];
  return (
    <li className="stack">
      <div className="spread">
        <p className="row">
          <Link href={`/hosts?search=Host+${hostId}`}>
            <strong>Host {hostId}</strong>
          </Link>
          {verdict ? (
            <Badge tone={verdict.tone}>{verdict.label}</Badge>
          ) : (
            <StateBadge state={attempt.queued ? 'queued' : state} />
          )}
          {attempt.role !== 'first' && <Badge tone="quiet">{ROLES[attempt.role]}</Badge>}
          {trusted && <Badge tone="quiet">Trusted host</Badge>}
        </p>
        <p className="soft">
          <Time iso={leasedAt} />
          {computeMs > 0 && ` · computed for ${formatDuration(computeMs)}`}
          {progress !== null && state !== 'finished' && ` · reached ${wholePercent(progress)}%`}
        </p>
      </div>
      <p className="soft">
        {originOf(attempt)}{' '}
        {stretchesOf(attempt).map(describeStretch).join(' ') || checkpointsOf(attempt)}{' '}
        {verdict?.meaning}{' '}
        {attempt.annulled && 'The task has started over since, so this no longer counts.'}
      </p>
      {differs && (
        <details open>
          <summary className="soft">Its output</summary>
          <pre>{showInLines(output)}</pre>
          {attempt.files && <ResultFiles bagId={bagId} files={attempt.files} />}
        </details>
      )}
      {error && <Failure error={error} open={false} />}
      {log && (
        <details open>
          <summary className="soft">Log</summary>
          <pre>{log}</pre>
        </details>
      )}
    </li>
  );
}
