import { lazy, type ReactNode, Suspense } from 'react';
import { Notice } from '../../design/notice.tsx';

function Unloaded(): ReactNode {
  return <Notice tone="bad">The Lab could not be loaded. Reload the page to try again.</Notice>;
}

/** The simulator and the charts are larger than all the rest of the dashboard. */
const LabPage = lazy(() =>
  import('./lab-page.tsx').then(
    (page) => ({ default: page.LabPage }),
    () => ({ default: Unloaded }),
  ),
);

export function LabRoute(): ReactNode {
  return (
    <Suspense fallback={<p className="soft">Loading…</p>}>
      <LabPage />
    </Suspense>
  );
}
