import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import semver from 'semver';
import { repository } from './testing/command.ts';

const manifest = (folder: string) =>
  JSON.parse(readFileSync(`${repository}${folder}/package.json`, 'utf8'));

test('every Node that the package admits can build it and run its dependencies', () => {
  const needed = [
    'apps/web/node_modules/vite',
    'node_modules/tsdown',
    ...['.', 'apps/server'].flatMap((folder) =>
      Object.keys(manifest(folder).dependencies).map((name) => `${folder}/node_modules/${name}`),
    ),
  ];
  const admitted = manifest('.').engines.node;
  const narrower = needed.filter(
    (folder) => !semver.subset(admitted, manifest(folder).engines?.node ?? '*'),
  );
  expect(narrower).toEqual([]);
});
