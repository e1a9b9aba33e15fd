import { LOCALE } from './locale.ts';
import { define } from './replace.ts';

/** One made-up machine, with the one core that a task has. */
export function fixNavigator(): void {
  const { gpu } = navigator as { gpu?: unknown };
  define(globalThis, {
    navigator: {
      appCodeName: 'Mozilla',
      appName: 'Netscape',
      appVersion: '5.0',
      hardwareConcurrency: 1,
      language: LOCALE,
      languages: [LOCALE],
      onLine: false,
      platform: '',
      product: 'Gecko',
      userAgent: 'Tabgrid',
      ...(gpu !== undefined && { gpu }),
    },
  });
}
