import { existsSync } from 'node:fs';
import { skipUnless } from './skip-unless.ts';

/** Other people's benchmarks, which are not distributed with Tabgrid. */
export const PUBLIC_DATA = new URL('../../../shared/data/', import.meta.url);

export const needsPublicData = skipUnless(
  existsSync(PUBLIC_DATA),
  'The REFERENCE TESTS need the public benchmarks in ../shared/data. See docs/evaluation/README.md.',
);
