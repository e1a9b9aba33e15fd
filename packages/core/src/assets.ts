// A runtime's own files travel among a bag's data files, under names that no data file may have.
const PREFIX = 'tabgrid:';

export function assetName(name: string): string {
  return PREFIX + name;
}

export function isAsset(name: string): boolean {
  return name.startsWith(PREFIX);
}
