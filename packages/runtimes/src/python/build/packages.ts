// The packages of an app: those that it was given, those that it declares, and those that it imports.
import { Refusal } from '@tabgrid/core';
import type { AppSource, SourceFile } from '../../runtime.ts';
import { Catalogue, type Package } from './catalogue.ts';
import type { Needed } from './needs.ts';
import type { Distribution } from './pyodide.ts';
import {
  linesOfRequirements,
  projectOf,
  REQUIREMENTS,
  type Requirement,
  RequirementReader,
} from './requirements.ts';
import { type Resolver, resolve } from './resolve.ts';
import { contentsOf, wheelNamed } from './wheels.ts';

export interface Packages {
  given: Package[];
  fetched: Package[];
  notes: string[];
}

async function givenPackage(
  { name: file, read }: SourceFile,
  pyodide: Distribution,
): Promise<Package[]> {
  const published = [...pyodide.packages.values()].find(({ file_name }) => file_name === file);
  if (published?.package_type === 'shared_library') {
    const { name, version, depends: requires } = published;
    return [
      {
        file,
        project: projectOf(name),
        version,
        library: name,
        bytes: await read(),
        modules: [],
        requires,
      },
    ];
  }
  if (!/\.whl$/i.test(file)) return [];
  const wheel = wheelNamed(file, pyodide);
  if (!wheel) {
    throw new Refusal(
      `${file} is not named as a wheel is, like six-1.17.0-py3-none-any.whl. Give it its original name.`,
    );
  }
  if (!wheel.fits) {
    throw new Refusal(
      `${file} is built for ${wheel.builtFor}, and hosts run Python ${pyodide.python} in a browser. ` +
        `Leave it out for the server to find, or give a wheel that ends in py3-none-any.whl or ${pyodide.platform}.whl.`,
    );
  }
  const bytes = await read();
  return [{ ...wheel, bytes, ...contentsOf(file, bytes) }];
}

async function givenPackages(
  files: readonly SourceFile[],
  pyodide: Distribution,
): Promise<Package[]> {
  const packages = (await Promise.all(files.map((file) => givenPackage(file, pyodide)))).flat();
  for (const { file, project } of packages) {
    const first = packages.find((each) => each.project === project)?.file;
    if (first !== file) throw new Refusal(`${first} and ${file} are the same package: give one.`);
  }
  return packages;
}

async function linesIn(files: readonly SourceFile[]): Promise<string[]> {
  const file = files.find(({ name }) => name === REQUIREMENTS);
  return file ? linesOfRequirements(await file.read()) : [];
}

/** Gives what `work` returns, or why it was refused. */
async function orRefusal<Value>(work: () => Value | Promise<Value>): Promise<Value | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The project that has the module: one that Pyodide knows, one of the same name, or a listed one. */
async function providerOf(
  { module, need, by }: Needed,
  { catalogue, bounds }: Resolver,
  pyodide: Distribution,
): Promise<Requirement> {
  const listed = bounds.map(({ project }) => project);
  const known = [...pyodide.packages].flatMap(([project, { imports }]) =>
    imports.includes(module) ? project : [],
  );
  const likely = known.length > 0 ? known : [projectOf(module)];
  const [named, unnamed] = [true, false].map((is) =>
    likely.filter((each) => listed.includes(each) === is),
  );
  // What an app can do without is never looked up by its name alone, which anybody may have taken.
  const guesses =
    known.length > 0 ? unnamed : need === 'guarded' ? [] : [...listed, ...(unnamed ?? [])];
  let refusal = new Refusal(
    `${by} imports ${module}, and no package of that name has it. ` +
      `Give ${module}.py with --file, or name the package in a PEP 723 header or ${REQUIREMENTS}.`,
  );
  for (const project of new Set([...(named ?? []), ...(guesses ?? [])])) {
    const requirement = { project, versions: '', extras: [], by };
    const all = [requirement, ...bounds].filter((each) => each.project === project);
    const found = await orRefusal(() => catalogue.best(project, all));
    if (!(found instanceof Refusal) && found.modules.includes(module)) return requirement;
    if (found instanceof Refusal && likely.includes(project)) refusal = found;
  }
  throw refusal;
}

export async function packagesFor(
  { app, modules, files, packageSources }: AppSource,
  needed: readonly Needed[],
  pyodide: Distribution,
): Promise<Packages> {
  const reader = new RequirementReader(pyodide.python);
  const given = await givenPackages(files, pyodide);
  /** For lines that the scientist did not write for this app. One that cannot be used is passed over. */
  const leniently = async (lines: string[], by: string): Promise<Requirement[]> => {
    const read = await Promise.all(
      lines.map((line) => orRefusal(() => reader.ofLines([line], by))),
    );
    return read.flatMap((each) => (each instanceof Refusal ? [] : each));
  };
  const bounds = await leniently(await linesIn(modules), REQUIREMENTS);
  const resolver = { catalogue: new Catalogue(packageSources, pyodide), reader, given, bounds };
  const wanted = [
    ...reader.ofHeader(await app.read(), app.name),
    ...reader.ofLines(await linesIn(files), REQUIREMENTS),
  ];
  let fetched = await resolve(wanted, resolver);
  const add = async (requirement: Requirement): Promise<void> => {
    fetched = await resolve([...wanted, requirement], resolver);
    wanted.push(requirement);
  };

  const notes: string[] = [];
  const tried = new Set<string>();
  for (const each of needed) {
    const { module, need } = each;
    if (tried.has(module) || [...given, ...fetched].some(({ modules }) => modules.includes(module)))
      continue;
    tried.add(module);
    const refusal = await orRefusal(async () => add(await providerOf(each, resolver, pyodide)));
    if (refusal && need === 'certain') throw refusal;
    if (refusal && need === 'possible')
      notes.push(`A task that imports ${module} will fail: ${refusal.message}`);
  }
  // A wheel that was given may never use all that it asks for.
  for (const { requires, file } of given) {
    for (const requirement of await leniently(requires, file))
      await orRefusal(() => add(requirement));
  }
  return { given, fetched, notes };
}
