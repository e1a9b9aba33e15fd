import type { ComponentType } from 'react';
import { type Deferred, deferred } from '../../design/deferred.tsx';

/**
 * The plotting library is larger than the rest of the dashboard, so a page does not wait for it.
 * Preload a chart while its data is on the way.
 */
export function lazyChart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): Deferred<Props> {
  return deferred(load, {
    failed: <p className="soft">The chart could not be loaded. Reload the page to try again.</p>,
  });
}
