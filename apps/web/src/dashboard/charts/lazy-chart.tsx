import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

function Unloaded(): ReactNode {
  return <p className="soft">The chart could not be loaded. Reload the page to try again.</p>;
}

/** The plotting library is larger than the rest of the dashboard, so a page does not wait for it. */
export function lazyChart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Loaded = lazy(async () => ({ default: await load().catch(() => Unloaded) }));
  return (props) => (
    <Suspense fallback={<p className="soft">Loading…</p>}>
      <Loaded {...props} />
    </Suspense>
  );
}
