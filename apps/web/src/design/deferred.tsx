import { type ComponentType, type ReactNode, useSyncExternalStore } from 'react';

export type Deferred<Props> = ComponentType<Props> & {
  /** Starts fetching the code before there is anything to show. */
  preload(): void;
};

type StandIns = { failed: ReactNode; loading?: ReactNode };

/**
 * A component whose code is fetched on first use. It is not `lazy`, because React keeps a Suspense
 * fallback on screen for 300 ms, however soon the code comes.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { failed, loading = <p className="soft">Loading…</p> }: StandIns,
): Deferred<Props> {
  let shown: ComponentType<Props> = () => loading;
  let arrival: Promise<void> | undefined;

  async function fetchCode(): Promise<void> {
    shown = await load().catch(() => () => failed);
  }

  function preload(): void {
    arrival ??= fetchCode();
  }

  function subscribe(onArrival: () => void): () => void {
    preload();
    void arrival?.then(onArrival);
    return () => {};
  }

  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, by a module.
  function Part(props: Props): ReactNode {
    const Shown = useSyncExternalStore(subscribe, () => shown);
    return <Shown {...props} />;
  }

  return Object.assign(Part, { preload });
}
