import { join } from 'node:path';
import { distDir, packageDir, webDir } from '@tabgrid/runtimes/paths';

export { distDir, packageDir, webDir };
export const migrationsDir = join(distDir, 'migrations');
export const examplesDir = join(packageDir, 'examples');
