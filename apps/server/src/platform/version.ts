import manifest from '../../../../package.json' with { type: 'json' };

/** The release of Tabgrid. */
export const VERSION: string = manifest.version;
