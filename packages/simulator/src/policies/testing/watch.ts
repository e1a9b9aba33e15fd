import type { Policy } from '@tabgrid/scheduler';

const HOOKS = ['arrange', 'plan', 'pick', 'admits', 'copies', 'retires', 'givesUp'] as const;

/** Is told what a hook is shown, and runs the hook. A generator is run up to its next value. */
export type Watcher = <T>(hook: (typeof HOOKS)[number], shown: unknown[], run: () => T) => T;

function* watchEachValue(
  values: Iterator<unknown>,
  watch: <T>(run: () => T) => T,
): Generator<unknown> {
  for (;;) {
    const { done, value } = watch(() => values.next());
    if (done) return;
    yield value;
  }
}

/** Passes every call of the policy through `watcher` while `body` runs. */
export function watching(policy: Policy, watcher: Watcher, body: () => void): void {
  // These two do as a policy without them does, so that even `wq` can be watched.
  const own: Policy = { arrange: (offers) => offers, retires: () => false, ...policy };
  const original = { ...policy };
  for (const hook of HOOKS) {
    const call = own[hook] as ((...shown: unknown[]) => unknown) | undefined;
    if (!call) continue;
    Reflect.set(policy, hook, (...shown: unknown[]) => {
      const answer = watcher(hook, shown, () => call(...shown));
      if (!(answer instanceof Object && 'next' in answer)) return answer;
      return watchEachValue(answer as Iterator<unknown>, (run) => watcher(hook, shown, run));
    });
  }
  try {
    body();
  } finally {
    for (const hook of HOOKS) Reflect.deleteProperty(policy, hook);
    Object.assign(policy, original);
  }
}
