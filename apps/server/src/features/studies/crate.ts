// The layout of a bag's archive, which is an RO-Crate in a zip. docs/scientist/studies.md describes it.
import { ClockRun, ColumnRules, GivenSettings, KeptApp, Label, SizedFile } from '@tabgrid/core';
import { z } from 'zod';

export const MANIFEST = 'tabgrid.json';
export const INPUTS = 'inputs.jsonl';
export const RESULTS = 'results.jsonl';
export const METADATA = 'ro-crate-metadata.json';

/** Archives that users have kept must open in every later release. */
export const Manifest = z.object({
  format: z.literal(1),
  version: Label,
  settings: z.object(GivenSettings.shape),
  rules: ColumnRules,
  clock: z.array(ClockRun).min(1),
  app: KeptApp,
  reduce: KeptApp.optional(),
  /** The apps that were replaced, and how many of the results they gave. */
  earlier: z.array(KeptApp),
  mendedRows: z.int(),
  files: z.array(SizedFile),
  /** Where the archive has each of the files above, by hash. */
  paths: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

/** A line of the inputs, without the input itself. */
export const InputLine = z.object({
  cost: z.number().positive(),
  files: z.array(SizedFile).optional(),
});

export const rowFilePath = (hash: string): string => `row-files/${hash}`;

export interface Part {
  path: string;
  about: string;
  hash?: string;
}

const idOf = (path: string): { '@id': string } => ({
  '@id': path.split('/').map(encodeURIComponent).join('/'),
});

interface Study {
  name: string;
  methods: string;
  version: string;
  startTime: string;
  endTime: string;
  now: string;
  /** The path of the app's main file. */
  app: string;
}

/** A path that ends in a slash is a folder. */
export function metadataOf(study: Study, parts: readonly Part[]): object {
  const { name, methods, version, startTime, endTime, now, app } = study;
  const under = (pattern: RegExp): object[] =>
    parts.filter(({ path }) => pattern.test(path)).map(({ path }) => idOf(path));
  return {
    '@context': ['https://w3id.org/ro/crate/1.1/context', { sha256: 'https://schema.org/sha256' }],
    '@graph': [
      {
        '@id': METADATA,
        '@type': 'CreativeWork',
        conformsTo: { '@id': 'https://w3id.org/ro/crate/1.1' },
        about: { '@id': './' },
      },
      {
        '@id': './',
        '@type': 'Dataset',
        name,
        description: methods,
        datePublished: now,
        license: 'The authors have not stated a licence here.',
        hasPart: parts.map(({ path }) => idOf(path)),
        mentions: { '@id': '#run' },
      },
      { '@id': '#tabgrid', '@type': 'SoftwareApplication', name: 'Tabgrid', version },
      {
        '@id': '#run',
        '@type': 'CreateAction',
        name: `The run of ${name}`,
        startTime,
        endTime,
        instrument: [idOf(app), { '@id': '#tabgrid' }],
        object: under(/^(?:inputs|data|row-files)/),
        result: under(/^result/),
      },
      ...parts.map(({ path, about, hash }) => ({
        ...idOf(path),
        '@type': path.endsWith('/') ? 'Dataset' : 'File',
        name: path,
        description: about,
        sha256: hash,
      })),
    ],
  };
}
