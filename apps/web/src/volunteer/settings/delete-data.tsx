import type { ProjectSummary } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import type { Tone } from '../../design/tone.ts';
import { storageIsDenied } from '../../host/storage/denial.ts';
import { problemOf } from '../../host/view.ts';
import type { Choosing } from '../lending.ts';
import { erasureWords } from './erasure-words.ts';

type Props = Choosing & { project?: ProjectSummary; embedded?: boolean };
type Outcome = { tone: Tone; text: string };

export function DeleteData({ host, view, project, embedded = false }: Props): ReactNode {
  const [outcome, setOutcome] = useState<Outcome>();
  const [erasing, setErasing] = useState(false);
  // Computing again, here or in another tab, makes new data.
  if (outcome && view.settings.running) setOutcome(undefined);

  async function erase(): Promise<void> {
    setOutcome(undefined);
    setErasing(true);
    try {
      const [found, forgetful] = await Promise.all([host.erase(), storageIsDenied]);
      const hasEmbeds = project?.hasEmbeds ?? true;
      const text = erasureWords({ found, forgetful, embedded, hasEmbeds });
      setOutcome({ tone: found ? 'good' : 'quiet', text });
    } catch (error) {
      setOutcome({ tone: 'bad', text: `Your data is not deleted yet. ${problemOf(error)}` });
    }
    setErasing(false);
  }

  return (
    <details className="disclosure">
      <summary>Delete my data</summary>
      <div className="stack">
        <p className="soft">
          {embedded
            ? 'This ends your computing on this site, has the server forget this device, and empties what Tabgrid keeps for this site.'
            : 'This ends your computing here, has the server forget your name and this device, and empties what this page keeps in your browser. Devices that you have linked keep your name and team, unless you clear those first.'}{' '}
          Results that you have sent stay with the project. It cannot be undone.
        </p>
        <div>
          <button type="button" className="button danger" disabled={erasing} onClick={erase}>
            {erasing ? 'Deleting…' : 'Delete for good'}
          </button>
        </div>
        <div aria-live="polite">
          {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
        </div>
      </div>
    </details>
  );
}
