import type { TestOptions } from 'vitest';

declare module 'vitest' {
  interface TaskMeta {
    whySkipped?: string;
  }
}

/** Options for a test or a suite. Unlike `skipIf`, they keep the reason for the end of `npm test`. */
export function skipUnless(isMet: unknown, whySkipped: string): TestOptions {
  return isMet ? {} : { skip: true, meta: { whySkipped } };
}
