import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { webDir } from '../paths.ts';

/** Names the build of the pages that this server gives out. Each page carries the same name. */
export const pagesRelease = readFileSync(join(webDir, 'release.txt'), 'utf8');
