import envPaths from 'env-paths';

/** Holds what is fetched on first use. */
export function cacheFolder(): string {
  return process.env.TABGRID_CACHE_DIR || envPaths('tabgrid', { suffix: '' }).cache;
}
