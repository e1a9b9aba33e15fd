// Chooses a version of each package that an app needs, and of all that those need in turn.
import { Refusal } from '@tabgrid/core';
import type { Catalogue, Package } from './catalogue.ts';
import { allows, type Requirement, type RequirementReader } from './requirements.ts';

const MOST_PACKAGES = 200;
const MOST_RESTARTS = 50;

export interface Resolver {
  catalogue: Pick<Catalogue, 'best'>;
  reader: RequirementReader;
  /** The scientist's own wheels, which stand whatever their versions. */
  given: readonly Package[];
  /** They bound a project's version if it is needed, and do not make it needed. */
  bounds: readonly Requirement[];
}

/** Returns the requirement that a choice already made does not meet, if there is one. */
async function chooseInto(
  chosen: Map<string, Package>,
  wanted: readonly Requirement[],
  { catalogue, reader, given, bounds }: Resolver,
): Promise<Requirement | undefined> {
  const queue = [...wanted];
  const followed = new Set<string>();
  for (const requirement of queue) {
    const { project, versions, extras } = requirement;
    if (given.some((each) => each.project === project)) continue;
    const all = [...queue, ...bounds].filter((each) => each.project === project);
    const found = chosen.get(project) ?? (await catalogue.best(project, all));
    if (!allows(versions, found.version)) return requirement;
    if (chosen.set(project, found).size > MOST_PACKAGES)
      throw new Refusal(`The app needs more than ${MOST_PACKAGES} packages.`);
    const key = `${project}[${extras}]`;
    if (followed.has(key)) continue;
    followed.add(key);
    queue.push(...reader.ofLines(found.requires, `${project} ${found.version}`, extras));
  }
  return undefined;
}

/** A requirement that comes too late is made a bound, and the choosing starts again. */
export async function resolve(
  wanted: readonly Requirement[],
  resolver: Resolver,
): Promise<Package[]> {
  const bounds = [...resolver.bounds];
  for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
    const chosen = new Map<string, Package>();
    const unmet = await chooseInto(chosen, wanted, { ...resolver, bounds });
    if (!unmet) return [...chosen.values()];
    bounds.push(unmet);
  }
  throw new Refusal(
    "The app's packages ask for versions that do not go together. Pin them in its PEP 723 header.",
  );
}
