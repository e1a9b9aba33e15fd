import { type AppSource, type BuiltApp, runtimeFor } from '@tabgrid/runtimes';
import { checkComparator } from '../../dispatch/comparator/comparator.ts';

/** The app as hosts will run it. An app whose `compare` could never answer is refused. */
export async function buildSource(source: AppSource): Promise<BuiltApp> {
  const built = await runtimeFor(source.app.name, source).build(source);
  if (built.comparator) await checkComparator(source.app.name, built.comparator);
  return built;
}
