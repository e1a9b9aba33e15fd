import { assetName, isAsset } from '@tabgrid/core';

const WHEEL = /^([\w.]+)-(\d[\w.!+]*)-.+\.whl$/;
export const R_PACKAGE = /^([A-Za-z][\w.]*)_(\d[\d.-]*)\.tgz$/;
/** A shared library of Pyodide's. */
const ARCHIVE = /^(\w+)-(\d[\w.]*)\.zip$/;

/** The packages among a bag's files, each as its name and version. */
export function packagesIn(files: readonly { name: string }[]): string[] {
  return files.flatMap(({ name }) => {
    const file = name.replace(assetName(''), '');
    const patterns = isAsset(name) ? [WHEEL, R_PACKAGE, ARCHIVE] : [WHEEL, R_PACKAGE];
    const [, project, version] = patterns.map((each) => each.exec(file)).find(Boolean) ?? [];
    return project ? `${project} ${version}` : [];
  });
}

/** The sentence that names what the server has fetched for an app, if anything. */
export function packagesNote(fetched: readonly { project: string; version: string }[]): string[] {
  const names = fetched.map(({ project, version }) => `${project} ${version}`);
  return names.length > 0 ? [`Packages: ${names.join(', ')}.`] : [];
}
