// Which of a bag's files are Python packages, and whether they will do.
import { Refusal } from '@tabgrid/core';
import type { Distribution, Published } from './pyodide.ts';

export interface Package {
  file: string;
  /** As Pyodide and PyPI compare names. */
  project: string;
  /** Pyodide's name for it, when it is a shared library and not a wheel. */
  library?: string;
}

const WHEEL = /^([\w.]+)-\d[\w.!+]*(?:-\d\w*)?-([\w.]+)-([\w.]+)-([\w.]+)\.whl$/;

const projectOf = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

function publishedAs(project: string, { packages }: Distribution): Published | undefined {
  return packages.find(({ name }) => projectOf(name) === projectOf(project));
}

function fits(pythons: string, abi: string, platforms: string, pyodide: Distribution): boolean {
  const minor = Number(pyodide.python.split('.')[1]);
  const runs = (tag: string): boolean => {
    const [, kind, since] = /^(py|cp)3(\d*)$/.exec(tag) ?? [];
    if (!kind) return false;
    return kind === 'py' || abi === 'abi3' ? Number(since) <= minor : Number(since) === minor;
  };
  const loads = (tag: string): boolean =>
    tag === 'any' || tag.replace(/^pyodide_/, 'pyemscripten_') === pyodide.platform;
  return pythons.split('.').some(runs) && platforms.split('.').some(loads);
}

function wheelOf(file: string, pyodide: Distribution): Package {
  const [, name, pythons = '', abi = '', platforms = ''] = WHEEL.exec(file) ?? [];
  if (!name) {
    throw new Refusal(
      `${file} is not named as a wheel is, like six-1.17.0-py3-none-any.whl. Give it its original name.`,
    );
  }
  if (fits(pythons, abi, platforms, pyodide)) return { file, project: projectOf(name) };
  const published = publishedAs(name, pyodide);
  throw new Refusal(
    `${file} is built for ${pythons} on ${platforms}, and hosts run Python ${pyodide.python} in a browser. ` +
      (published
        ? `Use ${pyodide.url}${published.file_name} instead.`
        : `Use a wheel that ends in py3-none-any.whl or ${pyodide.platform}.whl.`),
  );
}

export function packagesAmong(files: string[], pyodide: Distribution): Package[] {
  const packages = files.flatMap((file): Package[] => {
    if (/\.whl$/i.test(file)) return [wheelOf(file, pyodide)];
    const published = pyodide.packages.find(({ file_name }) => file_name === file);
    if (published?.package_type !== 'shared_library') return [];
    return [{ file, project: projectOf(published.name), library: published.name }];
  });
  for (const { file, project } of packages) {
    const first = packages.find((each) => each.project === project)?.file;
    if (first !== file) throw new Refusal(`${first} and ${file} are the same package: give one.`);
  }
  return packages;
}

/** Refuses an app whose every task would fail on importing one of `modules`. */
export function checkProvided(
  appName: string,
  modules: string[],
  given: Package[],
  pyodide: Distribution,
): void {
  // Any other wheel could hold any module.
  if (!given.every(({ project }) => publishedAs(project, pyodide))) return;
  const isGiven = ({ name }: Published): boolean =>
    given.some(({ project }) => project === projectOf(name));
  const providerOf = (module: string): Published | undefined => {
    const providers = pyodide.packages.filter(({ imports }) => imports.includes(module));
    return providers.some(isGiven) ? undefined : providers[0];
  };
  const missing = [...new Set(modules)].filter(providerOf);
  if (missing.length === 0) return;

  const needed = new Set(missing.flatMap((module) => providerOf(module) ?? []));
  for (const { depends } of needed) {
    for (const each of depends.flatMap((name) => publishedAs(name, pyodide) ?? [])) {
      if (!isGiven(each)) needed.add(each);
    }
  }
  throw new Refusal(
    [
      `${appName} imports ${missing.join(', ')}, and tasks have no network. Download these, and give each with --file:`,
      ...[...needed].map(({ file_name }) => `  ${pyodide.url}${file_name}`),
    ].join('\n'),
  );
}
