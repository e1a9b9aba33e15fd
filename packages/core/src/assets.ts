// A runtime's own files travel among a bag's data files, under names that no data file may have.
const PREFIX = 'tabgrid:';

export function assetName(name: string): string {
  return PREFIX + name;
}

/** Among a task's own files, this is the app that it runs in place of its bag's. */
export const OWN_APP = assetName('app');

export function isAsset(name: string): boolean {
  return name.startsWith(PREFIX);
}
