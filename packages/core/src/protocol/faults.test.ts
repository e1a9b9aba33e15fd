import { expect, test } from 'vitest';
import { z } from 'zod';
import { GivenSettings } from '../settings/requests.ts';
import { faultsIn } from './faults.ts';
import { NewProject } from './projects.ts';

test.for<[string, z.ZodType, unknown]>([
  ['name: must not be empty', NewProject, { slug: 'a', name: '' }],
  ['runBy: must have at most 200 characters', NewProject, { slug: 'a', runBy: 'x'.repeat(201) }],
  ['tickets: must be at most 1,000,000', NewProject, { slug: 'a', tickets: 2e6 }],
  ['tickets: must be a number', NewProject, { slug: 'a', tickets: 'many' }],
  ['slug: must be given', NewProject, {}],
  ['It has no field "colour"', NewProject, { slug: 'a', colour: 1 }],
  ['name: must not hold control characters', NewProject, { slug: 'a', name: '\0' }],
  ['errorTarget: must be at least 0.000000001', GivenSettings, { errorTarget: 0 }],
  ['seed: must be a whole number', GivenSettings, { seed: 1.5 }],
  ['serviceClass: must be economy or urgent', GivenSettings, { serviceClass: 'fast' }],
  ['deadline: must be a number or text', GivenSettings, { deadline: true }],
  ['It must be above 0', z.number().positive(), 0],
  ['It must have exactly 2 items', z.array(z.int()).length(2), [1]],
  ['n: must be a number', z.union([z.string(), z.object({ n: z.number() })]), { n: 'x' }],
])('a fault is worded "%s"', ([words, schema, value]) => {
  const { error } = schema.safeParse(value);
  expect(error && faultsIn(error)).toBe(words);
});
