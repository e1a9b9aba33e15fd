import { type ReactNode, useActionState } from 'react';
import { Notice } from '../../design/notice.tsx';
import type { Host } from '../../host/index.ts';
import { problemOf } from '../../host/view.ts';

type Outcome = { tone: 'good' | 'bad'; text: string };

export function DeleteData({ host }: { host: Host }): ReactNode {
  const [outcome, erase, erasing] = useActionState<Outcome | undefined>(
    () =>
      host.erase().then(
        () => ({ tone: 'good', text: 'Your data has been deleted.' }),
        (error) => ({ tone: 'bad', text: `Your data is not deleted yet. ${problemOf(error)}` }),
      ),
    undefined,
  );
  return (
    <details className="disclosure">
      <summary>Delete my data</summary>
      <form className="stack" action={erase}>
        <p className="soft">
          This ends your computing, has the server forget your name and this device, and empties
          what Tabgrid keeps in this browser. Results that you have sent stay with the project. It
          cannot be undone.
        </p>
        <div>
          <button type="submit" className="button danger" disabled={erasing}>
            {erasing ? 'Deleting…' : 'Delete for good'}
          </button>
        </div>
        <div aria-live="polite">
          {outcome && !erasing && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
        </div>
      </form>
    </details>
  );
}
