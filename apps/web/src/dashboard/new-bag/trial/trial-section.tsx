import { readWritten, showInLines } from '@tabgrid/core';
import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Badge } from '../../../design/badge.tsx';
import { Meter } from '../../../design/meter.tsx';
import { Notice } from '../../../design/notice.tsx';
import { countOf } from '../../../design/numbers.ts';
import { taskErrorInPageWords } from '../../wording/page-words.ts';
import type { Tried } from './run-trial.ts';
import type { Trial } from './use-trial.ts';

const SHOWN_CHARS = 20_000;

export function TrialSection({
  trial,
  hasReduce,
  children,
}: {
  trial: Trial;
  hasReduce: boolean;
  children: ReactNode;
}): ReactNode {
  const [row, setRow] = useState('0');
  const start = (): void => trial.start(Math.max(0, Math.trunc(Number(row))));

  function startOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!trial.isRunning) start();
  }

  return (
    <section className="card stack">
      <h2>3. Try it</h2>
      <div className="row">
        <button type="button" className="button" onClick={trial.isRunning ? trial.stop : start}>
          {trial.isRunning ? 'Stop trying' : 'Try one row'}
        </button>
        <label className="row field trial-row">
          Row #{/* It belongs to no form, so that it neither submits the bag nor blocks it. */}
          <input
            form="none"
            type="number"
            min={0}
            value={row}
            onChange={(event) => setRow(event.target.value)}
            onKeyDown={startOnEnter}
          />
        </label>
        {hasReduce && (
          <button
            type="button"
            className="button"
            disabled={trial.isRunning}
            onClick={() => trial.start('reduce')}
          >
            Try the last task
          </button>
        )}
      </div>
      {trial.error && <Notice tone="bad">{trial.error.message}</Notice>}
      {trial.isRunning && (
        <Meter label="Progress" value={trial.progress} shares={{ busy: trial.progress ?? 0 }} />
      )}
      <div role="status">
        <Standing trial={trial} />
      </div>
      {trial.tried && <Outcome tried={trial.tried} />}
      {children}
    </section>
  );
}

function Standing({ trial: { tried, isRunning, isStale } }: { trial: Trial }): ReactNode {
  if (isRunning) return <p className="soft">Running in this browser…</p>;
  if (!tried)
    return (
      <p className="soft">
        It runs here, in the sandbox that volunteers use, and shows how long the bag would take.
      </p>
    );
  const { outcome, computeMs } = tried.report;
  const time = computeMs < 1 ? 'under 1ms' : prettyMs(computeMs);
  return (
    <p className="row">
      {outcome === 'result' ? (
        <Badge tone="good">
          {tried.subject} took {time}
        </Badge>
      ) : (
        <Badge tone="bad">{tried.subject} failed</Badge>
      )}
      {tried.before > 0 && (
        <span className="soft">
          It ran after {countOf(tried.before, 'row')}, which ran here too.
        </span>
      )}
      {isStale && <span className="soft">This was before your last change.</span>}
    </p>
  );
}

function Outcome({ tried: { input, report } }: { tried: Tried }): ReactNode {
  const pretty = (json: string): string => showInLines(readWritten(json));
  const files = report.outcome === 'result' ? report.files : undefined;
  return (
    <dl className="trial-outcome">
      <Part label="Input" text={pretty(input)} />
      {report.outcome === 'result' ? (
        <Part label="Output" text={pretty(report.output)} />
      ) : (
        <>
          <Part label="Error" text={taskErrorInPageWords(report.error.message)} />
          <Part label="Stack" text={report.error.stack} />
        </>
      )}
      <Part
        label="Files"
        text={files?.map((file) => `${file.name}, ${prettyBytes(file.sizeBytes)}`).join('\n')}
      />
      <Part label="Log" text={report.log} />
    </dl>
  );
}

function Part({ label, text }: { label: string; text?: string }): ReactNode {
  if (!text) return null;
  return (
    <>
      <dt className="soft">{label}</dt>
      <dd>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <pre tabIndex={0}>
          {text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text}
        </pre>
      </dd>
    </>
  );
}
