import { deferred } from '../../design/deferred.tsx';
import { Notice } from '../../design/notice.tsx';

/** The simulator and the charts are larger than all the rest of the dashboard. */
export const LabRoute = deferred<object>(async () => (await import('./lab-page.tsx')).LabPage, {
  failed: <Notice tone="bad">The Lab could not be loaded. Reload the page to try again.</Notice>,
});
