import { gatherFrom } from '../../common/build/sources.ts';
import type { Program } from '../../runtime.ts';
import { filesRunBy, outlineOf } from './outline.ts';
import { REQUIREMENTS } from './requirements.ts';

/** The app, each of its own modules that it imports, directly or not, and its requirements file. */
export function gather(path: string): Promise<Program> {
  return gatherFrom(path, (name, bytes) => {
    if (name === REQUIREMENTS) return [];
    return [...outlineOf(bytes).imports.flatMap((each) => filesRunBy(name, each)), REQUIREMENTS];
  });
}
